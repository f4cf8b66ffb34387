// Each of these loads a fixture through one header-only import header, and gives its number of frames, or -1.
#pragma once

int frames_through_import_base();
int frames_through_import_json();
int frames_through_import_xml();
