// The library's version, for programs that support more than one.
#pragma once

/// The version of flipbook as one number: `major * 10000 + minor * 100 + patch`, so 0.2.0 is 200. Version 0.1.0 does
/// not define it, which `#if` reads as 0.
#define FLIPBOOK_VERSION 200
