#include "properties.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "../json/changes.hpp"
#include "../json/gaps.hpp"
#include "../steps.hpp"
#include "../values.hpp"
#include "slots.hpp"

namespace tool::editing {

namespace {

/// In the order of `fb::Order`.
constexpr std::array<const char*, 4> order_words{"forward", "reverse", "ping_pong", "ping_pong_reverse"};

template <class Value>
bool is_uniform(const std::vector<Value>& values) {
    return std::adjacent_find(values.begin(), values.end(), std::not_equal_to()) == values.end();
}

template <class Value, class Write>
Json list_of(const std::vector<Value>& values, Write write) {
    Json list = json_array();
    for (const Value& value : values) list.children.push_back(write(value));
    return list;
}

Json timing_of(const fb::Animation<>& animation) {
    const std::vector<fb::Time> durations = step_durations(animation);
    if (durations.empty() || durations[0] == fb::Time{}) return {};
    return is_uniform(durations) ? json_milliseconds(durations[0]) : list_of(durations, json_milliseconds);
}

Json motion_of(const fb::Animation<>& animation) {
    if (!is_uniform(animation.motion)) return list_of(animation.motion, json_vector);
    const bool moves = !animation.motion.empty() && animation.motion[0] != glm::vec2(0.0f, 0.0f);
    return moves ? json_vector(animation.motion[0]) : json_array();
}

Json shape_item(const std::string& name, fb::Steps steps, int step_count, Json place) {
    Json item = json_object({keyed("name", json_string(name))});
    if (steps.first > 0 || steps.last < step_count - 1) {
        item.children.push_back(keyed("first", json_integer(steps.first)));
        item.children.push_back(keyed("last", json_integer(std::min(steps.last, step_count - 1))));
    }
    item.children.push_back(std::move(place));
    return item;
}

Json items_of(const Property& property, const fb::Animation<>& animation) {
    const int step_count = count_of(animation.frames);
    std::vector<Json> items;
    for (const auto& [step, name] : animation.markers)
        if (property.key == "markers" && name == property.item)
            items.push_back(json_object({keyed("step", json_integer(step)), keyed("name", json_string(name))}));
    for (const auto& [name, steps, rect] : animation.boxes)
        if (property.key == "boxes" && name == property.item)
            items.push_back(
                shape_item(name, steps, step_count,
                           keyed("rect", list_of(std::vector{rect.x, rect.y, rect.width, rect.height}, json_real))));
    for (const auto& [name, steps, place] : animation.points)
        if (property.key == "points" && name == property.item)
            items.push_back(shape_item(name, steps, step_count, keyed("at", json_vector(place))));
    return json_array(std::move(items));
}

/// Returns a new item that states or leaves out `first` and `last` as a written one does, where that means the same.
Json spelt_like(const Json& written, Json item, int step_count) {
    if (item["step"]) return item;
    for (const auto& [key, usual] : {std::pair{"first", 0}, std::pair{"last", step_count - 1}}) {
        if (item[key].integer(usual) != usual) continue;
        if (written[key])
            set_member(item, key, json_integer(usual), "name first last");
        else
            erase_member(item, key);
    }
    return item;
}

std::vector<int> indices_of_items(const Json& list, const std::string& name) {
    std::vector<int> indices;
    for (int index = 0; index < count_of(list.children); ++index)
        if (at(list.children, index)["name"].value == name) indices.push_back(index);
    return indices;
}

/// Makes the items of one name in a list equal to `items`. Those at either end that are equal already stay.
void write_items(Json& list, const std::string& name, std::vector<Json> items, int step_count) {
    std::vector<int> old = indices_of_items(list, name);
    const auto same = [&](int index, const Json& item) {
        return same_value(at(list.children, index), spelt_like(at(list.children, index), item, step_count));
    };
    int next = old.empty() ? count_of(list.children) : old.back() + 1;
    while (!old.empty() && !items.empty() && same(old.back(), items.back())) {
        next = old.back();
        old.pop_back();
        items.pop_back();
    }
    for (int index = 0; index < count_of(items); ++index) {
        if (index >= count_of(old)) {
            insert_child(list, next++, std::move(at(items, index)));
            continue;
        }
        Json& written = at(list.children, at(old, index));
        assign(written, spelt_like(written, std::move(at(items, index)), step_count));
    }
    for (int index = count_of(old) - 1; index >= count_of(items); --index) erase_child(list, at(old, index));
}

void write_timing(Json& object, const fb::Animation<>& animation) {
    // A last member on a line of its own would gain a comma, and so change a second line.
    const Json* const last = object.children.size() > 1 ? &object.children.back() : nullptr;
    const bool goes_before_last = last && !object.has_trailing_comma && has_line_break(last->spacing.lead.value_or(""));
    const bool is_new = !object["ms"] && !object["fps"];

    const std::vector<fb::Time> durations = step_durations(animation);
    const std::vector<Json>& written = object["ms"].children;
    const bool has_lines_or_comments = std::any_of(written.begin(), written.end(), [](const Json& item) {
        const std::string gaps = item.spacing.lead.value_or("") + item.spacing.before_comma + item.spacing.tail;
        return has_line_break(gaps) || has_comment(gaps);
    });
    if (is_uniform(durations) && !has_lines_or_comments) {
        set_each(object, durations[0], entry_key_order);
    } else {
        rename_member(object, "fps", "ms");
        set_member(object, "ms", list_of(durations, json_milliseconds), entry_key_order, same_milliseconds);
    }
    if (is_new && goes_before_last && !object.children.back().spacing.lead)
        std::iter_swap(object.children.end() - 1, object.children.end() - 2);
}

} // namespace

Json Property::value_in(const fb::Animation<>& animation) const {
    if (key == "ms") return timing_of(animation);
    if (key == "order") return json_string(at(order_words, static_cast<int>(animation.order)));
    if (key == "passes") return json_integer(animation.passes);
    if (key == "loop_from") return json_integer(animation.loop_from);
    if (key == "mirror") return json_boolean(animation.mirror);
    if (key == "motion") return motion_of(animation);
    return items_of(*this, animation);
}

bool Property::is_same_in(const fb::Animation<>& a, const fb::Animation<>& b) const {
    return same_value(value_in(a), value_in(b), [](double x, double y) { return x == y; });
}

bool Property::is_stated_in(const Json& object) const {
    if (!item.empty()) return !indices_of_items(object[key], item).empty();
    return object[key] || (key == "ms" && object["fps"]);
}

bool Property::counts_steps_in(const Json& object) const {
    const Json& value = object[key];
    if (key == "ms") return value.is_array();
    if (key == "motion") return !value.children.empty() && value.children[0].is_array();
    return (key == "loop_from" || !item.empty()) && is_stated_in(object);
}

void Property::write(Json& object, const fb::Animation<>& animation) const {
    if (key == "ms") return write_timing(object, animation);
    Json value = value_in(animation);
    if (item.empty()) {
        if (key == "motion" && counts_steps_in(object)) value = list_of(animation.motion, json_vector);
        set_member(object, key, std::move(value), entry_key_order);
        return;
    }
    if (value.children.empty()) {
        if (is_stated_in(object)) return erase(object);
        value.children.push_back(json_object({keyed("name", json_string(item)), keyed("remove", json_boolean(true))}));
    }
    write_items(member_or_new(object, key, json_array(), entry_key_order), item, std::move(value.children),
                count_of(animation.frames));
}

void Property::erase(Json& object) const {
    Json* const list = item.empty() ? nullptr : object.find(key);
    if (list) write_items(*list, item, {}, 0);
    if (!list || (list->children.empty() && list->head.empty() && !has_comment(list->foot.value_or(""))))
        erase_member(object, key);
}

std::vector<Property> properties_of(const std::vector<fb::Animation<>>& animations) {
    std::vector<Property> all{{"ms"}, {"order"}, {"passes"}, {"loop_from"}, {"mirror"}, {"motion"}};
    const auto add = [&](const char* key, const auto& items) {
        for (const auto& item : items) {
            if (item.name.empty()) throw Failure("a marker, a box or a point needs a name");
            if (Property property{key, item.name}; std::find(all.begin(), all.end(), property) == all.end())
                all.push_back(std::move(property));
        }
    };
    for (const fb::Animation<>& animation : animations) {
        add("markers", animation.markers);
        add("boxes", animation.boxes);
        add("points", animation.points);
    }
    return all;
}

} // namespace tool::editing
