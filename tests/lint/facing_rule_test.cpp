#include <doctest/doctest.h>

#include "lint_art.hpp"

namespace {

/// One still under each name, for each of its facings.
fb::Asset facing_asset(const std::vector<std::pair<std::string, std::vector<fb::Facing>>>& drawn) {
    fb::Asset asset = dots_asset("", {});
    asset.animations.clear();
    for (const auto& [name, facings] : drawn)
        for (const fb::Facing facing : facings)
            asset.animations.push_back({name, {.frames = {0}, .each = fb::ms(100), .facing = facing}});
    return asset;
}

} // namespace

TEST_CASE("a character needs its idle and attacks in every facing that it walks in") {
    const fb::Facing down = fb::Facing::down;
    const fb::Facing right = fb::Facing::right;
    const fb::Facing up = fb::Facing::up;
    CHECK(faults_of(facing_asset({{"walk", {down, right, up}}, {"attack", {down, right, up}}})) == no_faults);
    CHECK(faults_of(facing_asset({{"walk", {down, right, up}}, {"death", {down}}, {"chest", {right}}})) == no_faults);
    CHECK(faults_of(facing_asset({{"hero/walk", {down, right, up}}, {"slime/idle", {down}}})) == no_faults);
    CHECK(faults_of(facing_asset({{"run", {right}}, {"run_up", {right}}, {"attack", {right}}})) == no_faults);

    fb::Asset asset = facing_asset({{"walk", {down, right, up}}, {"attack", {down, right}}});
    CHECK(faults_of(asset) == "missing-facing@0");
    CHECK(fb::lint(asset).value().at(0).animation == "attack");
    CHECK(first_fault_says(asset, "for facing up,"));
    asset.find("attack", right)->mirror = false;
    CHECK(first_fault_says(asset, "for facing up or left,"));
    CHECK(first_fault_says(facing_asset({{"WalkDown", {right}}, {"WalkLeft", {right}}}), "for facing up,"));
    CHECK(first_fault_says(facing_asset({{"walk", {fb::Facing::left, right, up}}}), "for facing down,"));
}

TEST_CASE("in a side view, up and down are not facings") {
    const fb::Facing right = fb::Facing::right;
    CHECK(faults_of(facing_asset({{"run", {right}}, {"stand_up", {right}}, {"attack_down", {right}}})) == no_faults);
}

TEST_CASE("two names for one facing count as one") {
    const fb::Facing right = fb::Facing::right;
    CHECK(faults_of(facing_asset(
              {{"run", {right}}, {"shoot_up", {right}}, {"shoot_front", {right}}, {"shoot_down", {right}}})) ==
          no_faults);
}
