// What the playback tests share: one sheet, and events written out as text.
#pragma once
#include <doctest/doctest.h>

#include <cstdint>
#include <flipbook/flipbook.hpp>
#include <string>
#include <vector>

#include "odd_floats.hpp"

namespace fb = flipbook;
using fb::Facing;
using fb::ms;

template <>
struct doctest::StringMaker<fb::Time> {
    static doctest::String convert(fb::Time time) { return (std::to_string(time.seconds() * 1000) + " ms").c_str(); }
};

template <>
struct doctest::StringMaker<glm::vec2> {
    static doctest::String convert(glm::vec2 v) { return (std::to_string(v.x) + ", " + std::to_string(v.y)).c_str(); }
};

/// 8 columns by 4 rows of 32x48 cells.
inline fb::Sheet grid_8x4() {
    return fb::Sheet::grid({.image = {256, 192}, .frame = {32, 48}}).value();
}

inline fb::AnimationSet<> set_of(const std::vector<fb::Entry<>>& entries) {
    return fb::AnimationSet<>::make(grid_8x4(), entries).value();
}

/// Each event as a word: `started`, `looped`, `finished`, a step's number or a marker's name.
template <class Events>
std::string told(const Events& events) {
    std::string text;
    for (const auto& event : events) {
        if (!text.empty()) text += ' ';
        switch (event.kind) {
        case fb::EventKind::finished: text += "finished"; break;
        case fb::EventKind::looped: text += "looped"; break;
        case fb::EventKind::started: text += "started"; break;
        case fb::EventKind::step: text += std::to_string(event.step); break;
        case fb::EventKind::marker: text += event.name; break;
        }
    }
    return text;
}

/// Appends the events of an update, dated as if `later` more time had passed since.
template <class Event, class Events>
void gather(std::vector<Event>& log, const Events& events, fb::Time later = {}) {
    for (Event event : events) {
        event.ago += later;
        log.push_back(event);
    }
}

/// The message of an error, for comparing with what a user should read.
template <class Result>
std::string refusal(const Result& result) {
    return result ? "(accepted)" : result.error().message;
}

/// Gives saved bytes that a test has edited the checksum that docs/saving.md describes.
inline std::vector<std::uint8_t> resealed(std::vector<std::uint8_t> bytes) {
    bytes.resize(bytes.size() - 4);
    std::uint32_t hash = 2166136261U;
    for (const std::uint8_t byte : bytes) hash = (hash ^ byte) * 16777619U;
    for (unsigned shift = 0; shift < 32; shift += 8) bytes.push_back(static_cast<std::uint8_t>(hash >> shift));
    return bytes;
}
