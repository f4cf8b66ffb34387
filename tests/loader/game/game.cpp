// Loads the file that it is given, with only the loader's declarations.
#include <flipbook/loader.hpp>

#include <cstdio>

int main(int count, char** words) {
    if (count != 2) return 2;
    std::printf("%d frame\n", flipbook::load(words[1]).value().sheet.size());
}
