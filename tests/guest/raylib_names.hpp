// Names that raylib.h puts at global scope, as empty types and as macros that break any use.
#pragma once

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
