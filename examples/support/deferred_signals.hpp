// Lets a program tidy up before Ctrl-C or another signal ends it.
#pragma once
#include <array>
#include <atomic>
#include <csignal>
#include <cstddef>

namespace support {

/// While this object lives, a signal that would end the program is only remembered. The destructor raises it again, so
/// the program still ends with that signal's exit status. Keep its life short, and have only one at a time.
class DeferredSignals {
public:
    DeferredSignals() {
        for (std::size_t i = 0; i < signals.size(); ++i) {
            previous_[i] = std::signal(signals[i], [](int number) { pending_signal = number; });
            if (previous_[i] == SIG_IGN) std::signal(signals[i], SIG_IGN); // as under `nohup`
        }
    }

    DeferredSignals(const DeferredSignals&) = delete;
    DeferredSignals& operator=(const DeferredSignals&) = delete;

    ~DeferredSignals() {
        for (std::size_t i = 0; i < signals.size(); ++i) std::signal(signals[i], previous_[i]);
        if (const int number = pending_signal.exchange(0); number != 0) std::raise(number);
    }

    /// Returns true if a signal has arrived.
    [[nodiscard]] static bool interrupted() { return pending_signal != 0; }

private:
#ifdef _WIN32
    // The type is spelt out, because MinGW defines a member whose type is deduced twice, and then fails to link.
    static constexpr std::array<int, 3> signals{SIGINT, SIGTERM, SIGBREAK};
#else
    static constexpr std::array signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU, SIGXFSZ};
#endif
    /// It is atomic because the handler may run on another thread.
    static inline std::atomic<int> pending_signal{0};

    std::array<void (*)(int), signals.size()> previous_{};
};

} // namespace support
