#include <memory>

#include "support/playback.hpp"

#if defined(__linux__) && !defined(__EMSCRIPTEN__)
#include <csignal>
#include <sys/wait.h>
#include <unistd.h>

TEST_CASE("reading the value of an error prints its message and aborts") {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGABRT, SIG_DFL);
        dup2(ends[1], STDERR_FILENO);
        _exit(fb::Result<int>(fb::Error{"no such frame"}).value());
    }
    int status = 0;
    waitpid(child, &status, 0);
    close(ends[1]);
    std::string printed(23, ' ');
    CHECK(read(ends[0], printed.data(), printed.size()) == 23);
    close(ends[0]);
    CHECK(printed == "flipbook: no such frame");
    CHECK(WTERMSIG(status) == SIGABRT);
}
#endif

static_assert(std::is_same_v<decltype(std::declval<fb::Result<std::string>>().value()), std::string>);
static_assert(std::is_same_v<decltype(*std::declval<fb::Result<std::string>>()), std::string>);

TEST_CASE("a result holds a value or an error") {
    fb::Result<std::string> good = std::string("art");
    CHECK(good.has_value());
    CHECK(good->size() == 3);
    *good += "ist";
    CHECK(good.value() == "artist");
    CHECK(good.error().message.empty());

    const fb::Result<std::string> bad = fb::Error{"why"};
    CHECK_FALSE(bad);
    CHECK(bad.error().message == "why");
}

TEST_CASE("a result without a value is success or an error, even one without words") {
    CHECK(fb::Result<void>().has_value());
    CHECK_FALSE(fb::Result<void>(fb::Error{}).has_value());
}

TEST_CASE("a temporary result gives up a value that cannot be copied") {
    const auto& owner = fb::Result<std::unique_ptr<int>>(std::make_unique<int>(7)).value();
    CHECK(*owner == 7);
}
