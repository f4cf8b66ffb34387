// A model of what the commands should do, which shares nothing with the editor. A step holds all that happens on it, so
// moving one needs no arithmetic.
#pragma once
#include <flipbook/loader.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <sstream>
#include <string>
#include <utility>
#include <vector>

namespace editing_tests {

namespace fb = flipbook;

struct ExpectedStep {
    /// The file and the place of its frame.
    std::string frame{};
    fb::Time duration{};
    glm::vec2 motion{0.0f, 0.0f};
    std::multiset<std::string> markers{};
    std::map<std::string, fb::Rect> boxes{};
    std::map<std::string, glm::vec2> points{};
    bool starts_loop = false;
};

struct ExpectedAnimation {
    std::vector<ExpectedStep> steps{};
    fb::Order order = fb::Order::forward;
    int passes = 0;
    bool mirror = true;

    [[nodiscard]] int size() const { return static_cast<int>(steps.size()); }
    [[nodiscard]] int loop_from() const {
        const auto start =
            std::find_if(steps.begin(), steps.end(), [](const ExpectedStep& step) { return step.starts_loop; });
        return start == steps.end() ? 0 : static_cast<int>(start - steps.begin());
    }
    void set_loop_from(int first) {
        for (int step = 0; step < size(); ++step)
            steps[static_cast<std::size_t>(step)].starts_loop = step == first && step > 0;
    }
};

using ExpectedFacings = std::map<fb::Facing, ExpectedAnimation>;

inline std::string frame_identity(const fb::Asset& asset, int index) {
    const fb::Frame& frame = asset.sheet[index];
    std::ostringstream out;
    out << asset.page_sources[static_cast<std::size_t>(frame.page)].file.filename().string() << ':'
        << asset.frame_names[static_cast<std::size_t>(index)] << '@' << frame.rect.x << ',' << frame.rect.y << '+'
        << frame.rect.width;
    return out.str();
}

struct ExpectedSprite {
    std::map<std::string, ExpectedFacings> animations{};
    std::map<std::string, glm::vec2> pivots{};

    static ExpectedSprite of(const fb::Asset& asset) {
        ExpectedSprite sprite;
        for (int frame = 0; frame < asset.sheet.size(); ++frame)
            sprite.pivots[frame_identity(asset, frame)] = asset.sheet[frame].pivot;
        for (const auto& [name, data] : asset.animations) {
            ExpectedAnimation& animation =
                sprite.animations[name][data.facing] = {{}, data.order, data.passes, data.mirror};
            for (std::size_t index = 0; index < data.frames.size(); ++index) {
                ExpectedStep& step = animation.steps.emplace_back();
                const int number = static_cast<int>(index);
                step.frame = frame_identity(asset, data.frames[index]);
                step.duration = data.durations.empty() ? data.each : data.durations[index];
                if (!data.motion.empty()) step.motion = data.motion[index];
                for (const fb::Marker& marker : data.markers)
                    if (marker.step == number) step.markers.insert(marker.name);
                for (const fb::Box& box : data.boxes)
                    if (box.steps.contains(number)) step.boxes.emplace(box.name, box.rect);
                for (const fb::Point& point : data.points)
                    if (point.steps.contains(number)) step.points.emplace(point.name, point.at);
            }
            animation.set_loop_from(data.loop_from);
        }
        return sprite;
    }

    /// Writes it all down, so that a failed comparison shows what differs.
    [[nodiscard]] std::string text() const {
        std::ostringstream out;
        for (const auto& [name, facings] : animations) {
            for (const auto& [facing, animation] : facings) {
                out << name << ' ' << fb::name_of(facing) << " order " << static_cast<int>(animation.order)
                    << " passes " << animation.passes << " loop " << animation.loop_from() << " mirror "
                    << animation.mirror << '\n';
                for (const ExpectedStep& step : animation.steps) describe(out, step);
            }
        }
        return out.str();
    }

private:
    void describe(std::ostream& out, const ExpectedStep& step) const {
        const glm::vec2 pivot = pivots.at(step.frame);
        out << "  " << step.frame << " pivot " << pivot.x << ',' << pivot.y << " lasts " << step.duration.count()
            << " moves " << step.motion.x << ',' << step.motion.y;
        for (const std::string& marker : step.markers) out << " !" << marker;
        for (const auto& [name, box] : step.boxes)
            out << " #" << name << box.x << ',' << box.y << ',' << box.width << ',' << box.height;
        for (const auto& [name, point] : step.points) out << " +" << name << point.x << ',' << point.y;
        out << '\n';
    }
};

} // namespace editing_tests
