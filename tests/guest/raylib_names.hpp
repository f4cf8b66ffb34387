// raylib.h where it is installed. Elsewhere, the names that it puts at global scope, as empty types and as macros that
// break any use.
#pragma once

#if __has_include(<raylib.h>)
// Xlib and raylib both declare a `Font`, so a host that has both must rename one.
#define Font RaylibFont // NOLINT(readability-identifier-naming)
#include <raylib.h>
#undef Font
#else

struct BoundingBox {};
struct Camera {};
struct Color {};
struct Image {};
struct Material {};
struct Matrix {};
struct Mesh {};
struct Model {};
struct ModelAnimation {};
struct Quaternion {};
struct Ray {};
struct Rectangle {};
struct Shader {};
struct Texture {};
struct Texture2D {};
struct Transform {};
struct Vector2 {};
struct Vector3 {};
struct Vector4 {};
enum class BlendMode {};
enum class PixelFormat {};
enum class TextureFilter {};

#define PI @
#define DEG2RAD @
#define RAD2DEG @
#define BLACK @
#define BLANK @
#define BLUE @
#define GRAY @
#define GREEN @
#define MAGENTA @
#define RED @
#define WHITE @
#endif
