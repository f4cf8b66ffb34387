// Runs code that is meant to stop the program, in a child process. FLIPBOOK_CAN_FORK says whether this platform can.
#pragma once
#if defined(__linux__) && !defined(__EMSCRIPTEN__)
#define FLIPBOOK_CAN_FORK
#include <array>
#include <csignal>
#include <string>
#include <sys/wait.h>
#include <unistd.h>

/// The first line that `work` prints on standard error before it aborts, or "(did not abort)".
template <class Work>
std::string abort_message(const Work& work) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return "(no pipe)";
    const pid_t child = fork();
    if (child == 0) {
        std::signal(SIGABRT, SIG_DFL); // doctest's handler would report a failure
        dup2(ends[1], STDERR_FILENO);
        work();
        _exit(0);
    }
    close(ends[1]);
    std::string printed;
    for (char letter = 0; read(ends[0], &letter, 1) == 1;) printed += letter;
    close(ends[0]);
    int status = 0;
    waitpid(child, &status, 0);
    const bool aborted = WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT;
    return aborted ? printed.substr(0, printed.find('\n')) : "(did not abort)";
}
#endif
