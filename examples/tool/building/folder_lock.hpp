// Keeps two builds from writing to one folder at the same time.
#pragma once
#include <filesystem>

namespace tool {

/// Holds a lock on a folder for as long as it lives. The system gives the lock back if the program is killed.
class FolderLock {
public:
    /// Waits until no other process holds the lock. On a file system that has no locks, it goes on without one.
    explicit FolderLock(const std::filesystem::path& folder);
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;
    ~FolderLock();

private:
    int descriptor_ = -1;
};

} // namespace tool
