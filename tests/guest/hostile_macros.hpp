// Macros that real hosts define, with definitions that break any other use of the name.
#pragma once

// NOLINTBEGIN(readability-identifier-naming, bugprone-macro-parentheses)
// windows.h. Some of its macros are empty, which can leave valid code that means something else; these cannot.
#define min(a, b) @
#define max(a, b) @
#define near @
#define far @
#define small @
#define hyper @
#define interface @
#define pascal @
#define cdecl @
#define IN @
#define OUT @
#define ERROR @
#define DELETE @
#define OPAQUE @
#define TRANSPARENT @
#define DrawState @
#define DrawText @
#define GetObject @
#define LoadImage @

// Unreal
#define check(...) @
#define checkf(...) @
#define verify(...) @
#define ensure(...) @
// NOLINTEND(readability-identifier-naming, bugprone-macro-parentheses)
