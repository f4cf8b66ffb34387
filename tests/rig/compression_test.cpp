#include "figures.hpp"

namespace figures {

/// As an exporter bakes it: every property of every joint has a key on each of 61 frames.
rig::Clip baked_wave(const rig::Skeleton& skeleton) {
    rig::Clip clip;
    for (int joint = 0; joint < skeleton.size(); ++joint) {
        rig::Channel move{joint, rig::Property::translation};
        rig::Channel bend{joint, rig::Property::rotation};
        rig::Channel size{joint, rig::Property::scale};
        const auto own = static_cast<float>(joint);
        for (int frame = 0; frame <= 60; ++frame) {
            const float wave = std::sin(static_cast<float>(frame) * quarter / 15 + own);
            for (rig::Channel* channel : {&move, &bend, &size}) channel->times.push_back(fb::fps(30) * frame);
            move.values.emplace_back(skeleton[joint].rest.translation + y_axis * (joint == 0 ? 0.1f * wave : 0), 0);
            bend.values.push_back(
                turn(own + 0.3f * wave, glm::normalize(glm::vec3(std::sin(own), std::cos(own * 2), std::cos(own)))));
            size.values.emplace_back(joint == 3 ? 1 + 0.1f * wave : 1);
        }
        clip.channels.insert(clip.channels.end(), {move, bend, size});
    }
    return clip;
}

/// The furthest that a joint strays, at times of which compression knows nothing.
float stray(const rig::ClipSet<>& raw, const rig::ClipSet<>& small) {
    float worst = 0;
    for (fb::Time time; time <= raw.length("clip"); time += raw.length("clip") / 397) {
        const auto truth = matrices(raw.skeleton(), sampled(raw, "clip", time));
        const auto found = matrices(raw.skeleton(), sampled(small, "clip", time));
        for (int joint = 0; joint < raw.skeleton().size(); ++joint)
            worst = std::max(worst, glm::distance(place(truth, joint), place(found, joint)));
    }
    return worst;
}

TEST_CASE("a compressed clip keeps within its tolerance, and a looser one is smaller") {
    const rig::Skeleton skeleton = chain(8, {0.2f, 0, 0});
    const std::vector<rig::Entry<>> entries{{"clip", baked_wave(skeleton)}};
    const auto raw = rig::ClipSet<>::make(skeleton, entries).value();
    CHECK(raw.compression("clip").bytes == raw.compression("clip").raw_bytes);
    std::int64_t most_bytes = raw.compression("clip").bytes / 4;
    for (const float tolerance : {0.001f, 0.01f}) {
        const auto small = rig::ClipSet<>::make(skeleton, entries, {.tolerance = tolerance}).value();
        const rig::Compression report = small.compression("clip");
        CHECK(report.raw_bytes == raw.compression("clip").bytes);
        CHECK(report.bytes < most_bytes);
        CHECK(report.error <= tolerance);
        CHECK(stray(raw, small) <= report.error);
        CHECK(stray(raw, small) > report.error / 4);
        most_bytes = report.bytes;
    }
}

TEST_CASE("a rotation is packed whichever of its components is the largest, of either sign") {
    for (int largest = 0; largest < 8; ++largest) {
        rig::Channel channel;
        for (int key = 0; key < 60; ++key) {
            glm::vec4 value(0.1f, -0.2f, 0.3f, 0.15f);
            value[largest % 4] = (largest < 4 ? 1.0f : -1.0f) * (1 + 0.02f * static_cast<float>(key % 2));
            channel.times.push_back(fb::fps(30) * key);
            channel.values.push_back(value);
        }
        const std::vector<rig::Entry<>> entries{{"clip", {.channels = {channel}}}};
        const auto small = rig::ClipSet<>::make(chain(2), entries, {.tolerance = 0.0005f}).value();
        CHECK(stray(rig::ClipSet<>::make(chain(2), entries).value(), small) <= 0.0005f);
        // Every key is needed, and shrinks from 16 bytes to under 6.
        CHECK(small.compression("clip").raw_bytes - small.compression("clip").bytes > 60 * 9);
    }
}

TEST_CASE("a hinge spends no bits on the axes that it does not turn about, and a joint at rest spends nothing") {
    const auto bytes = [](const glm::vec3& axis, float swing) {
        rig::Channel channel;
        for (int key = 0; key < 200; ++key) {
            channel.times.push_back(fb::fps(30) * key);
            channel.values.push_back(turn(swing * std::sin(static_cast<float>(key * key)), glm::normalize(axis)));
        }
        const std::vector<rig::Entry<>> entries{{"clip", {.channels = {channel}}}};
        const auto small = rig::ClipSet<>::make(chain(2), entries, {.tolerance = 0.001f}).value();
        CHECK(stray(rig::ClipSet<>::make(chain(2), entries).value(), small) <= 0.001f);
        return small.compression("clip").bytes;
    };
    CHECK(bytes({1, 1, 1}, 0.8f) - bytes(z_axis, 0.8f) > 200 * 2);
    CHECK(bytes(z_axis, 0) < 8);
}

TEST_CASE("a tolerance finer than 16 bits keeps the floats, and still drops what is constant") {
    const rig::Skeleton skeleton = chain(4);
    const std::vector<rig::Entry<>> entries{{"clip", baked_wave(skeleton)}};
    const auto small = rig::ClipSet<>::make(skeleton, entries, {.tolerance = 1e-7f}).value();
    CHECK(stray(rig::ClipSet<>::make(skeleton, entries).value(), small) <= 1e-7f);
    CHECK(small.compression("clip").bytes < small.compression("clip").raw_bytes * 2 / 3);
}

TEST_CASE("steps, splines, jumps and whole turns survive compression") {
    const rig::Skeleton skeleton = chain(2);
    const auto survives = [&](const rig::Channel& channel) {
        const std::vector<rig::Entry<>> entries{
            {"clip", {.channels = {channel}, .length = fb::seconds(5), .passes = 1}}};
        const auto small = rig::ClipSet<>::make(skeleton, entries, {.tolerance = 0.01f}).value();
        CHECK(stray(rig::ClipSet<>::make(skeleton, entries).value(), small) <= 0.01f);
        return small.compression("clip");
    };
    rig::Channel steps{0, rig::Property::translation, rig::Interpolation::step};
    rig::Channel spline{0, rig::Property::translation, rig::Interpolation::cubic};
    rig::Channel spin;
    for (int key = 0; key <= 100; ++key) {
        const float t = static_cast<float>(key) / 25;
        for (rig::Channel* channel : {&steps, &spline, &spin}) channel->times.push_back(fb::ms(500 + 40 * key));
        steps.values.emplace_back(std::floor(t), 0, 0, 0);
        spline.values.insert(spline.values.end(), {{2 * t, 0, 0, 0}, {t * t, 0, 0, 0}, {2 * t, 0, 0, 0}});
        spin.values.push_back(turn(3 * t, glm::normalize(glm::vec3(1, 5, 2))));
    }
    for (const rig::Channel& channel : {steps, spline, spin}) {
        const rig::Compression report = survives(channel);
        CHECK(report.bytes < report.raw_bytes / 2); // a lone channel bears the whole table of times
    }
    spin.times[51] = spin.times[50];
    survives(spin);
}

} // namespace figures
