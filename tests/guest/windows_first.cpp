// flipbook included after the real windows.h, with all its macros. It is compiled for Windows and not run.
#ifdef _WIN32
#include <flipbook_dependencies.hpp>

#include <windows.h>

#if !defined(DrawState) || !defined(near) || !defined(interface)
#error "windows.h has lost the macros that this file is about"
#endif

#include <flipbook_all_headers.hpp>
#endif
