#include "folder_lock.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <share.h>

#include <chrono>
#include <thread>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

#include <cerrno>

namespace tool {

#ifdef _WIN32

// Windows cannot lock a folder, so the lock is a file that nobody else may open, and that goes when it is closed.
FolderLock::FolderLock(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / ".flipbook.lock";
    std::error_code missing;
    while (_wsopen_s(&descriptor_, file.c_str(), _O_CREAT | _O_RDWR | _O_TEMPORARY, _SH_DENYRW, _S_IWRITE) == EACCES &&
           std::filesystem::is_regular_file(file, missing))
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) _close(descriptor_);
}

#else

FolderLock::FolderLock(const std::filesystem::path& folder) : descriptor_(open(folder.c_str(), O_RDONLY | O_CLOEXEC)) {
    while (descriptor_ >= 0 && flock(descriptor_, LOCK_EX) != 0 && errno == EINTR) {
    }
}

FolderLock::~FolderLock() {
    if (descriptor_ >= 0) close(descriptor_);
}

#endif

} // namespace tool
