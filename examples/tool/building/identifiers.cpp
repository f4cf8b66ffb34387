#include "identifiers.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <utility>

#include "../common/text.hpp"

namespace tool {

namespace {

// Each list has a space before and after every word.

constexpr std::string_view keywords =
    " alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class"
    " co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue"
    " contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float for"
    " friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private"
    " protected public register reinterpret_cast requires return short signed sizeof static static_assert static_cast"
    " struct switch template this thread_local throw true try typedef typeid typename typeof typeof_unqual union"
    " unsigned using virtual void volatile wchar_t while xor xor_eq ";

/// The macros that compilers, C libraries, windows.h and Qt define. Identifiers have no capitals, which rules out all
/// the others. A macro with parameters, such as `min`, does no harm, because no bracket follows a constant's name.
constexpr std::string_view macros =
    " abnormal_termination cdecl complex d_fileno emit environ errno exception_code exception_info far finitef foreach"
    " forever h_addr h_errno howmany hyper i386 interface isascii iscsym iscsymf isnanf linux lstrcat lstrcmp lstrcmpi"
    " lstrcpy lstrcpyn lstrlen math_errhandling midl_user_allocate midl_user_free mips near nil onexit_t pascal pixel"
    " powerpc rpc_binding_handle_t rpc_binding_vector_t s6_addr s6_addr16 s6_addr32 s_addr s_host s_imp s_impno s_lh"
    " s_net sa_handler sa_sigaction si_addr si_addr_lsb si_arch si_band si_call_addr si_fd si_int si_lower si_overrun"
    " si_pid si_pkey si_ptr si_status si_stime si_syscall si_timerid si_uid si_upper si_utime si_value"
    " sigev_notify_attributes sigev_notify_function signals slots small sparc st_atime st_ctime st_mtime stderr stdin"
    " stdout strcasecmp strncasecmp sun sys_errlist sys_nerr toascii ua_lstrcmp ua_lstrcmpi ua_lstrlen ua_tcscpy unix"
    " uuid_t uuid_vector_t wcswcs wsprintf wvsprintf ";

/// windows.h defines each of these with a number after it, as in `edt1`, for the controls of its dialogs.
constexpr std::string_view numbered_macros = " chx cmb ctl edt frm grp ico lst psh rad rct scr stc ";

bool is_listed(std::string_view word, std::string_view list) {
    return list.find(text(" ", word, " ")) != std::string_view::npos;
}

bool is_taken(std::string_view word) {
    const std::string_view stem = word.substr(0, word.find_last_not_of("0123456789") + 1);
    return is_listed(word, keywords) || is_listed(word, macros) || (stem != word && is_listed(stem, numbered_macros));
}

bool is_digit(char32_t code) {
    return code >= '0' && code <= '9';
}

bool is_capital(char32_t code) {
    return code >= 'A' && code <= 'Z';
}

bool is_small_letter(char32_t code) {
    return code >= 'a' && code <= 'z';
}

/// Returns true for the letters outside ASCII that may stand anywhere in an identifier in every version of C++. They
/// are also visible, are written from left to right, and do not combine with the letter before.
bool is_portable_letter(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 16> ranges{{
        {0xC0, 0xD6},     // Latin
        {0xD8, 0xF6},     // Latin
        {0xF8, 0x24F},    // Latin
        {0x1EA0, 0x1EF9}, // Vietnamese
        {0x388, 0x38A},   // Greek
        {0x38E, 0x3A1},   // Greek
        {0x3A3, 0x3CE},   // Greek
        {0x400, 0x481},   // Cyrillic
        {0x48A, 0x4F9},   // Cyrillic
        {0x3005, 0x3005}, // the mark that repeats a kanji
        {0x3041, 0x3096}, // hiragana
        {0x30A1, 0x30FA}, // katakana
        {0x30FC, 0x30FC}, // its long vowel
        {0x3400, 0x4DB5}, // Chinese characters
        {0x4E00, 0x9FA5}, // Chinese characters
        {0xAC00, 0xD7A3}, // Hangul
    }};
    return std::any_of(ranges.begin(), ranges.end(),
                       [code](const auto& range) { return code >= range.first && code <= range.second; });
}

/// Encodes a letter from U+0080 to U+FFFF.
std::string utf8_of_letter(char32_t code) {
    const auto byte = [](char32_t bits) { return static_cast<char>(bits); };
    if (code < 0x800) return {byte(0xC0U | code >> 6U), byte(0x80U | (code & 0x3FU))};
    return {byte(0xE0U | code >> 12U), byte(0x80U | (code >> 6U & 0x3FU)), byte(0x80U | (code & 0x3FU))};
}

std::string spelt_as_code(char32_t code) {
    std::array<char, 16> word{};
    std::snprintf(word.data(), word.size(), "u%04x", static_cast<unsigned>(code));
    return word.data();
}

/// Joins the words of a name with `_`. ASCII punctuation only parts words, unless `spell_punctuation` is true.
std::string snake_case(const std::u32string& characters, bool spell_punctuation) {
    std::string words;
    const auto end_word = [&words] {
        if (!words.empty() && !words.ends_with('_')) words += '_';
    };
    char32_t before = 0;
    for (const char32_t code : characters) {
        if (is_capital(code)) {
            if (is_small_letter(before)) end_word();
            words += static_cast<char>(code - 'A' + 'a');
        } else if (is_small_letter(code) || is_digit(code)) {
            words += static_cast<char>(code);
        } else if (is_portable_letter(code)) {
            words += utf8_of_letter(code);
        } else {
            end_word();
            if (code >= 0x80 || spell_punctuation) words += spelt_as_code(code) + "_";
        }
        before = code;
    }
    if (words.ends_with('_')) words.pop_back();
    return words;
}

} // namespace

std::string identifier_of(std::string_view name) {
    constexpr std::size_t max_characters = 200; // each may become 8, and MSVC allows 2,048
    const std::u32string characters = characters_of(name).substr(0, max_characters);
    std::string identifier = snake_case(characters, false);
    if (identifier.empty()) identifier = snake_case(characters, true);
    if (identifier.empty()) return "unnamed";
    if (is_digit(static_cast<unsigned char>(identifier.front()))) return "_" + identifier;
    return is_taken(identifier) ? identifier + "_" : identifier;
}

std::string global_identifier_of(std::string_view name) {
    const std::string identifier = identifier_of(name);
    if (identifier.starts_with('_')) return "sprites" + identifier;
    return is_listed(identifier, " flipbook glm main posix std ") ? identifier + "_" : identifier;
}

std::string string_literal(std::string_view bytes, std::string_view indent) {
    constexpr std::size_t line_length = 104;
    std::string out = "\"";
    std::size_t line_start = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        if (out.size() - line_start >= line_length) {
            out.append("\"\n").append(indent).append("\"");
            line_start = out.size();
        }
        const auto byte = static_cast<unsigned char>(bytes[index]);
        const bool is_special = byte == '"' || byte == '\\' || byte == '?'; // two question marks start a trigraph
        if (byte >= ' ' && byte <= '~' && !is_special) {
            out += bytes[index];
            continue;
        }
        // An octal escape ends after three digits, so it needs all three only if a digit follows.
        const bool digit_follows = index + 1 < bytes.size() && is_digit(static_cast<unsigned char>(bytes[index + 1]));
        out += '\\';
        if (digit_follows || byte >= 64) out += static_cast<char>('0' + byte / 64);
        if (digit_follows || byte >= 8) out += static_cast<char>('0' + byte / 8 % 8);
        out += static_cast<char>('0' + byte % 8);
    }
    return out + "\"";
}

} // namespace tool
