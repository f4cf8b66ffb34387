// Files with every kind of entry, and the ways in which people and programs lay them out.
#pragma once
#include <nlohmann/json.hpp>

#include <set>
#include <string>
#include <vector>

namespace editing_tests {

struct Sample {
    std::string name;
    std::string json;
    /// The animations that follow another, because the file makes them with `from`.
    std::set<std::string> copies{};
};

/// It is written to `kinds/base.json`, beside a `kinds/far.png` of 3 cells.
inline const std::string base_file =
    R"({"flipbook": 2, "source": "../sheet.png", "grid": {"frame": [8, 8], "layout": "none"},
  "pivots": [{"frames": [0, 1], "pivot": [0.25, 1]}],
  "animations": [{"name": "idle", "row": 0, "markers": [{"step": 3, "name": "blink"}]},
                 {"name": "far", "source": "far.png", "pivot": [0, 0], "ms": [10, 20, 30]},
                 {"name": "walk", "facings": {"left": {"row": 1}, "up": {"row": 2}}}],
  "parameters": {"speed": 0},
  "graph": {"states": [{"name": "idle"}, {"name": "move", "animation": "walk"}],
            "transitions": [{"from": "idle", "to": "move", "when": "speed > 0"}]}})";

inline const std::vector<Sample> samples{
    {"rows of version 1", R"({
  "flipbook": 1,
  "source": "sheet.png",
  "grid": {"frame": [8, 8]}
})"},
    {"shared keys", R"({
  "flipbook": 1,
  "source": "sheet.png",
  "grid": {"frame": [8, 8], "layout": "none"},
  "pivot": [0.50, 0.75],
  "animations": [
    {"name": "walk", "count": 3, "ms": [80, 5e1, 100.0], "facings": {"down": {"row": 0}, "right": {"row": 1, "fps": 12}},
     "markers": [{"step": 0, "name": "foot"}, {"step": 2, "name": "foot"}]},
    {"name": "attack", "column": 3, "fps": 12, "passes": 1, "motion": [[1, 0], [2, 0], [0, 0], [0, 0]],
     "boxes": [{"name": "blade", "first": 1, "rect": [1, 2, 3, 4]}, {"name": "body", "rect": [0, 0, 8, 8]}]},
    {"name": "jump", "first": 5, "count": 6, "loop_from": 2, "facing": "left"}
  ]
})"},
    {"copies and repeated names",
     R"({
  "flipbook": 2,
  "source": "artist.json",
  "animations": [
    {"name": "walk", "ms": 40},
    {"name": "walk", "facing": "up", "ms": [1, 2, 3], "points": [{"name": "hand", "last": 1, "at": [1, 1]}]},
    {"name": "run", "from": "walk", "markers": [{"step": 2, "name": "dust"}]},
    {"name": "hit", "facing": "left"},
    {"name": "hit", "markers": [{"step": 3, "name": "end"}], "mirror": false}
  ],
  "parameters": {"speed": 0, "armed": true},
  "graph": {
    "states": [{"name": "walk"}, {"name": "attack", "animation": "hit"}],
    "transitions": [{"from": ["walk"], "to": "attack", "when": "armed && speed<1"}]
  }
})",
     {"run"}},
    {"an artist's file with no entries", R"({
  "flipbook": 1,
  "source": "artist.json",
  "animations": []
})"},
    {"sources of their own",
     R"({
  "flipbook": 2,
  "grid": {"frame": [8, 8]},
  "fps": 10,
  "animations": [
    {"name": "idle", "source": "strip.png"},
    {"name": "walk", "source": "artist.json"},
    {"name": "spin", "facings": {"down": {"source": "kinds/far.png"}, "up": {"source": "strip.png", "frames": [4, 3]}}},
    {"name": "big", "source": "sheet.png", "grid": {"frame": [16, 16]}, "pivot": [0.3, 0.5], "row": 1},
    {"name": "back", "from": "idle", "order": "reverse"}
  ]
})",
     {"back"}},
    {"an atlas with facings in its names", R"({
  "flipbook": 2,
  "source": "atlas.xml",
  "facings_from_names": true,
  "animations": [
    {"name": "fly_up", "ms": 30},
    {"name": "dive_left", "frames": ["rest2", "fly_up0"]}
  ]
})"},
    {"a base", R"({
  "flipbook": 2,
  "extends": "kinds/base.json",
  "animations": [{"name": "idle", "ms": 70}]
})"},
    {"a packed sheet", R"({
  "flipbook": 1,
  "pages": [{"image": "strip.png"}],
  "frames": [{"name": "a", "rect": [0, 0, 8, 8]}, {"name": "b", "rect": [8, 0, 8, 8]}, {"rect": [16, 0, 8, 8]}],
  "animations": [{"name": "blink", "frames": [0, 1, 2, 1], "order": "ping_pong", "ms": 33.333}]
})"},
    {"one frame of version 1", R"({
  "flipbook": 1,
  "source": "strip.png"
})"},
};

inline std::string all_replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

inline constexpr int layout_count = 8;

/// Writes a file in another layout, which loads alike.
inline std::string laid_out(const std::string& json, int layout) {
    const nlohmann::ordered_json value = nlohmann::ordered_json::parse(json);
    switch (layout) {
    case 1: return value.dump();
    case 2: return value.dump(4) + "\n";
    case 3: return "\xEF\xBB\xBF" + all_replaced(value.dump(1, '\t'), "\n", "\r\n");
    case 4: return "// a \"note\", [1]\n" + all_replaced(json, "\n", " // why, {\n") + " // end";
    case 5:
        return all_replaced(all_replaced(all_replaced(json, "}]", "},]"), "\n}", ",\n\n  /* last */\n}"), ", \"",
                            ", /* c */ \"");
    case 6: return all_replaced(all_replaced(json, ",\n  ", "\n  // caf\xE9\n, "), "\": ", "\" : ");
    case 7: {
        std::string wide = "\xFF\xFE";
        for (const char c : json) wide += {c, '\0'};
        return wide;
    }
    default: return json;
    }
}

} // namespace editing_tests
