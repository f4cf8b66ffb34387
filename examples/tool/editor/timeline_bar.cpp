// The widgets above the timeline: playback, how the animation repeats, and the selected steps.
#include <algorithm>
#include <cmath>

#include "../animations/animation_text.hpp"
#include "../viewer/timeline_drawing.hpp"
#include "editor.hpp"
#include "timeline_actions.hpp"

namespace tool {

namespace {

/// Writes the name of the field that follows, which is `width` wide. The two go to the next line together.
void field_heading(const std::string& words, float width, float after = 0) {
    same_line_if_room(text_width(words) + width + after + em(1.2f));
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + em(0.4f));
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled("%s", words.c_str());
    ImGui::SameLine(0, em(0.3f));
    ImGui::SetNextItemWidth(width);
}

void repetition_fields(Editor& editor) {
    const fb::Animation<>& animation = shown_animation(editor);
    const std::string& name = editor.selection.name;
    const std::vector<std::string> orders{"forward", "reverse", "ping-pong", "ping-pong reverse"};
    field_heading("order", em(10));
    if (const auto order = choice_field("##order", at(orders, static_cast<int>(animation.order)), orders))
        editor.apply(editing::set_order(name, static_cast<fb::Order>(*order)));

    same_line_if_room(em(10));
    bool loops = animation.passes == fb::forever;
    if (checkbox("loop", loops, "Play forever, or else a number of passes")) {
        const bool turns = animation.order == fb::Order::ping_pong || animation.order == fb::Order::ping_pong_reverse;
        editor.apply(editing::set_passes(name, loops ? fb::forever : turns ? 2 : 1));
    }
    if (animation.passes != fb::forever) {
        field_heading("passes", em(2.4f));
        if (const auto passes = int_field("##passes", animation.passes, 1, 1'000'000))
            editor.apply(editing::set_passes(name, *passes));
        tooltip("How many times it plays. Each way of a ping-pong is one pass");
    }
    if (animation.passes != 1 || animation.loop_from > 0) {
        field_heading("from step", em(2.4f));
        if (const auto step = int_field("##loop from", animation.loop_from, 0, editor.selection.times.count() - 1))
            editor.apply(editing::set_loop_from(name, *step));
        tooltip("Where the loop starts. The steps before it play once, and the order must be forward");
    }
}

void facing_fields(Editor& editor) {
    const fb::Animation<>& animation = shown_animation(editor);
    field_heading("art faces", em(6));
    if (const std::optional<fb::Facing> way = facing_field("##art faces", animation.facing))
        if (editor.apply(editing::set_facing(editor.selection.name, animation.facing, *way)))
            editor.next_choice = {.facing = *way};
    tooltip("The way that these frames were drawn to face");

    same_line_if_room(em(4.5f));
    bool mirror = animation.mirror;
    if (checkbox("mirror", mirror, "Let the art be mirrored to face the other way"))
        editor.apply(editing::set_mirror(steps_target(editor), mirror));
    if (!facings_match(editor)) return;
    same_line_if_room(em(6.5f));
    checkbox("all facings", editor.selection.all_facings,
             "Make each change to steps, durations and markers in every facing of this animation");
}

/// Returns the duration that all the steps have, if they have one.
std::optional<fb::Time> common_duration(const StepTimes& times, fb::Steps steps) {
    for (int step = steps.first; step < steps.last; ++step)
        if (times.duration(step) != times.duration(step + 1)) return std::nullopt;
    return times.duration(steps.first);
}

void step_buttons(Editor& editor) {
    const StepTimes& times = editor.selection.times;
    if (button("repeat", "Put a copy of the selected steps after them (Ctrl+D)")) repeat_selected_steps(editor);
    ImGui::SameLine();
    if (button("delete", "Delete the selected steps (Delete)",
               selected_steps(editor) != fb::Steps{0, times.count() - 1}))
        delete_selected_steps(editor);
    ImGui::SameLine();
    if (button("+ marker##add marker", "Add a named event, such as a hit, to the step that is shown (M)"))
        ask_new_marker(editor);
}

void duration_fields(Editor& editor) {
    const StepTimes& times = editor.selection.times;
    const fb::Steps steps = selected_steps(editor);
    const std::optional<fb::Time> duration = common_duration(times, steps);
    field_heading("selected", em(3.8f), em(2));
    // What is being typed must not pass to another step.
    ImGui::PushID(steps.first);
    if (const auto typed = name_field("##duration", duration ? decimal(milliseconds(*duration), 3) : "", "mixed"))
        set_typed_duration(editor, steps, *typed);
    ImGui::PopID();
    if (ImGui::IsItemHovered() && ImGui::IsAnyMouseDown()) editor.viewer.playback.paused = true;
    tooltip(text("The duration of ", steps_text(steps), ". You can also type 12 fps or 5 ticks"));
    ImGui::SameLine(0, em(0.3f));
    ImGui::TextDisabled("ms");

    const std::optional<fb::Time> each = common_duration(times, {0, times.count() - 1});
    field_heading("all", em(3.8f), em(2));
    if (const auto typed = name_field("##fps", each ? decimal(1 / each->seconds(), 2) : "", "mixed"))
        set_typed_duration(editor, {},
                           typed->find_first_not_of("0123456789., ") == std::string::npos ? *typed + " fps" : *typed);
    tooltip("Gives every step the same duration. You can also type 80 ms");
    ImGui::SameLine(0, em(0.3f));
    ImGui::TextDisabled("fps");
}

void snap_field(Editor& editor) {
    double& rate = editor.timeline.tick_rate;
    const std::vector<double> rates{1000, 8, 10, 12, 15, 20, 24, 25, 30, 50, 60, 100, 120};
    const auto name = [](double ticks) { return ticks == 1000 ? std::string("1 ms") : decimal(ticks, 3) + " Hz"; };
    std::vector<std::string> names(rates.size() + 1, "other...");
    std::transform(rates.begin(), rates.end(), names.begin(), name);
    field_heading("snap", em(5.5f));
    const std::optional<int> chosen = choice_field("##snap", name(rate), names);
    tooltip("A dragged step lasts a whole number of the game's ticks, at this rate");
    if (chosen && *chosen < count_of(rates)) rate = at(rates, *chosen);
    if (chosen != count_of(rates)) return;
    const auto take = [](Editor& now, const std::string& words) {
        const std::optional<fb::Time> tick = typed_duration(words + " fps", 1);
        if (!tick || *tick < fb::ms(1)) return now.refuse("expected a rate of up to 1000, found " + in_quotes(words));
        now.timeline.tick_rate = std::round(100 / tick->seconds()) / 100;
    };
    editor.prompt = {.title = "Ticks a second", .words = decimal(rate, 3), .place = pointer(), .take = take};
}

void time_zoom_buttons(Editor& editor) {
    TimelineState& timeline = editor.timeline;
    const auto zoom = [&](double factor) {
        const float playhead = timeline.axis.x_of(playhead_time(editor));
        timeline.axis.zoom(factor, std::clamp(playhead, timeline.axis.left, timeline.axis.right()),
                           editor.selection.times.length());
        timeline.fits_itself = false;
    };
    field_heading("zoom", em(6));
    if (button("-##zoom out", "Show more time (the wheel)", true, em(1.6f))) zoom(1 / 1.5);
    ImGui::SameLine(0, 2);
    if (button("fit", "Show every step")) {
        timeline.axis.fit(editor.selection.times.length() * 1.15);
        timeline.fits_itself = false;
    }
    ImGui::SameLine(0, 2);
    if (button("+##zoom in", "Show less time (the wheel)", true, em(1.6f))) zoom(1.5);
}

} // namespace

void timeline_bar(Editor& editor) {
    const Playback& playback = editor.viewer.playback;
    playback_buttons(editor.viewer.playback);
    repetition_fields(editor);
    facing_fields(editor);

    step_buttons(editor);
    duration_fields(editor);
    snap_field(editor);
    time_zoom_buttons(editor);
    const std::string length = decimal(milliseconds(playback.animation().length()), 0);
    same_line_if_room(2 * text_width(length) + em(4));
    ImGui::Text("  %.0f / %s ms", milliseconds(playback.time()), length.c_str());
}

} // namespace tool
