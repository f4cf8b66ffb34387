// Shows how far long work has got, on one line of the terminal.
#pragma once
#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

#include <chrono>
#include <cstdio>

namespace tool {

/// Prints a line such as `Writing frame 3 of 90`, and erases it when destroyed. It prints nothing unless standard error
/// is a terminal and the work takes more than a moment.
class Progress {
public:
    Progress(const char* what, int total) : what_(what), total_(total) {}
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;

    ~Progress() {
        if (width_ > 0) std::fprintf(stderr, "\r%*s\r", width_, "");
    }

    void show(int done) {
        if (!on_terminal_ || Clock::now() < due_) return;
        width_ = std::fprintf(stderr, "\r%s %d of %d", what_, done, total_);
        due_ = Clock::now() + std::chrono::milliseconds(100);
    }

private:
    using Clock = std::chrono::steady_clock;

    const char* what_;
    int total_;
    int width_ = 0;
#ifdef _WIN32
    bool on_terminal_ = _isatty(2) != 0;
#else
    bool on_terminal_ = isatty(STDERR_FILENO) != 0;
#endif
    Clock::time_point due_ = Clock::now() + std::chrono::milliseconds(200);
};

} // namespace tool
