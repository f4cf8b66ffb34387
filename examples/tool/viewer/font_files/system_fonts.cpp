#include "system_fonts.hpp"

#include <algorithm>
#include <cstdlib>
#include <memory>

#ifdef FLIPBOOK_HAS_FONTCONFIG
#include <fontconfig/fontconfig.h>
#endif

#include "support/arguments.hpp"

namespace tool {

#ifdef FLIPBOOK_HAS_FONTCONFIG

std::vector<FontFile> system_fonts_for(std::u32string_view letters) {
    const std::unique_ptr<FcConfig, decltype(&FcConfigDestroy)> config(FcInitLoadConfigAndFonts(), &FcConfigDestroy);
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wish(
        FcNameParse(reinterpret_cast<const FcChar8*>("sans-serif")), &FcPatternDestroy);
    if (!config || !wish) return {};
    FcConfigSubstitute(config.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get()); // adds the user's language, which chooses among the forms of Han characters
    FcResult result = FcResultMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> sorted(
        FcFontSort(config.get(), wish.get(), FcFalse, nullptr, &result), &FcFontSetDestroy);

    std::vector<FontFile> files;
    for (int place = 0; sorted && place < sorted->nfont; ++place) {
        const FcPattern* font = sorted->fonts[place];
        FcChar8* path = nullptr;
        FcCharSet* covered = nullptr;
        int index = 0;
        if (FcPatternGetString(font, FC_FILE, 0, &path) != FcResultMatch ||
            FcPatternGetCharSet(font, FC_CHARSET, 0, &covered) != FcResultMatch)
            continue;
        FcPatternGetInteger(font, FC_INDEX, 0, &index);
        const auto is_covered = [covered](char32_t letter) { return FcCharSetHasChar(covered, letter) == FcTrue; };
        if (std::any_of(letters.begin(), letters.end(), is_covered)) // the index's high bits name a variable style
            files.push_back({support::path_from_utf8(reinterpret_cast<const char*>(path)), index & 0xFFFF});
    }
    return files;
}

#else

std::vector<FontFile> system_fonts_for(std::u32string_view /*letters*/) {
#if defined(_WIN32)
    const char* windows = std::getenv("WINDIR");
    const std::filesystem::path folder = std::filesystem::path(windows != nullptr ? windows : "C:/Windows") / "Fonts";
    const auto names = {"segoeui.ttf", "tahoma.ttf",   "arial.ttf",    "msyh.ttc",    "YuGothM.ttc", "malgun.ttf",
                        "msjh.ttc",    "msgothic.ttc", "LeelawUI.ttf", "Nirmala.ttf", "seguisym.ttf"};
#elif defined(__APPLE__)
    const std::filesystem::path folder = "/System/Library/Fonts";
    const auto names = {"Helvetica.ttc", "Supplemental/Arial Unicode.ttf", "Hiragino Sans GB.ttc",
                        "AppleSDGothicNeo.ttc", "Apple Symbols.ttf"};
#else
    const std::filesystem::path folder = "/usr/share/fonts";
    const auto names = {"truetype/dejavu/DejaVuSans.ttf",
                        "dejavu-sans-fonts/DejaVuSans.ttf",
                        "TTF/DejaVuSans.ttf",
                        "truetype/noto/NotoSans-Regular.ttf",
                        "noto/NotoSans-Regular.ttf",
                        "opentype/noto/NotoSansCJK-Regular.ttc",
                        "noto-cjk/NotoSansCJK-Regular.ttc",
                        "truetype/wqy/wqy-microhei.ttc",
                        "truetype/droid/DroidSansFallbackFull.ttf"};
#endif
    std::vector<FontFile> files;
    for (const char* name : names) files.push_back({folder / name});
    return files;
}

#endif

} // namespace tool
