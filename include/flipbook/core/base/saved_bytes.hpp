// The container that all saved state shares: a tag, a version, little-endian fields and a checksum. docs/saving.md
// gives the layout.
#pragma once
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "array_view.hpp"
#include "id_table.hpp"
#include "result.hpp"

namespace flipbook::detail {

/// Identifies the kind of state that some bytes hold.
struct SavedKind {
    /// The four letters that the bytes start with.
    std::string_view tag;
    std::uint16_t version;
    /// What messages call it, such as "an animator".
    const char* noun;
};

/// The byte that comes before each saved id and says what follows.
enum class SavedId : std::uint8_t { none, number, name };

/// Collects fields, and adds the tag, the version and the checksum around them.
class SaveWriter {
public:
    explicit SaveWriter(const SavedKind& kind) {
        put_letters(kind.tag);
        put(kind.version);
    }

    template <class Integer>
    void put(Integer value) {
        char letters[sizeof value];
        for (std::size_t i = 0; i < sizeof value; ++i)
            letters[i] = static_cast<char>(static_cast<std::uint64_t>(value) >> (8 * i));
        bytes_.append(letters, sizeof value);
    }

    /// Writes the id at `index`, or "none" for -1. The index itself is not saved, so the bytes still open after the
    /// table is reordered.
    void put_id(const IdTable& ids, int index) {
        const Key key = ids[index];
        put(index < 0 ? SavedId::none : key.named ? SavedId::name : SavedId::number);
        if (index >= 0 && !key.named) put(key.number);
        if (key.named) put_name(key.name);
    }

    void put_name(std::string_view name) {
        put(static_cast<std::uint32_t>(name.size()));
        put_letters(name);
    }

    /// Adds the checksum and gives the bytes. It is a template only so that a file which never saves does not compile
    /// the vector.
    template <class Byte = std::uint8_t>
    [[nodiscard]] std::vector<Byte> finish() {
        put(hash_bytes(bytes_));
        return {bytes_.begin(), bytes_.end()};
    }

private:
    void put_letters(std::string_view letters) { bytes_ += letters; }

    std::string bytes_;
};

/// Reads the fields that a `SaveWriter` wrote. The caller need not check each read: the first error is kept, later
/// reads give zeros, and `finish` reports that error. It allocates only to write an error message.
class SaveReader {
public:
    SaveReader(ArrayView<std::uint8_t> bytes, const SavedKind& kind) : bytes_(bytes) {
        if (take_letters(kind.tag.size()) != kind.tag) {
            outcome_ =
                fail("saved state, byte 0: expected the tag ", kind.tag, " of ", kind.noun, ", found other data");
            return;
        }
        version_ = take<std::uint16_t>();
        if (version_ == 0 || version_ > kind.version)
            refuse("expected a version up to ", kind.version, ", found ", version_);
        if (ok()) strip_checksum();
    }

    [[nodiscard]] bool ok() const noexcept { return outcome_.has_value(); }
    /// The version of the format in which the bytes were written.
    [[nodiscard]] int version() const noexcept { return version_; }

    /// From now on `take_id` gives -1 for an id that its table lacks, in place of an error.
    void allow_unknown_ids() noexcept { allows_unknown_ids_ = true; }
    /// How many ids it has let pass in that way.
    [[nodiscard]] int unknown_ids() const noexcept { return unknown_ids_; }

    template <class Integer>
    [[nodiscard]] Integer take() {
        std::uint64_t value = 0;
        const std::string_view raw = take_letters(sizeof(Integer));
        for (std::size_t i = 0; i < raw.size(); ++i)
            value |= std::uint64_t{static_cast<std::uint8_t>(raw[i])} << (8 * i);
        return static_cast<Integer>(value);
    }

    /// Reads a field that must lie in `low..high`. If it does not, this records an error and gives `low`.
    template <class Integer>
    [[nodiscard]] Integer take(const char* what, Integer low, Integer high) {
        const auto value = take<Integer>();
        if (value < low || value > high) refuse("expected ", what, " from ", low, " to ", high, ", found ", value);
        return ok() ? value : low;
    }

    /// Reads an id and gives its index in `ids`. It gives -1 for "none", and after any error.
    [[nodiscard]] int take_id(const IdTable& ids, const char* what, bool optional = false) {
        const auto form = static_cast<SavedId>(take<std::uint8_t>("an id's form", optional ? 0 : 1, 2));
        if (!ok() || form == SavedId::none) return -1;
        const Key key = form == SavedId::name ? key_of(take_name()) : key_of(take<std::int64_t>());
        const int index = ids.find(key);
        if (index < 0) ++unknown_ids_;
        if (index < 0 && !allows_unknown_ids_) refuse("expected a known ", what, ", found ", key);
        return ok() ? index : -1;
    }

    /// Reads what `SaveWriter::put_name` wrote. The result points into the bytes.
    [[nodiscard]] std::string_view take_name() { return take_letters(take<std::uint32_t>()); }

    /// Records an error in the field that was read last, unless there already is one.
    template <class... Parts>
    void refuse(const Parts&... parts) {
        if (ok()) outcome_ = fail("saved state, byte ", field_, ": ", parts...);
    }

    /// Gives the first error. Bytes that were left unread are an error too.
    Result<void> finish() {
        field_ = offset_;
        if (offset_ != bytes_.size()) refuse("expected the end, found ", bytes_.size() - offset_, " more bytes");
        return std::move(outcome_);
    }

private:
    [[nodiscard]] std::string_view take_letters(std::size_t count) {
        field_ = offset_;
        if (count > bytes_.size() - offset_) refuse("expected ", count, " more bytes, found the end");
        if (!ok()) return {};
        offset_ += count;
        return {reinterpret_cast<const char*>(bytes_.begin()) + field_, count};
    }

    void strip_checksum() {
        const std::size_t body = offset_;
        const std::size_t end = max_of(body, bytes_.size() - sizeof(std::uint32_t));
        offset_ = end;
        if (take<std::uint32_t>() != hash_bytes(ArrayView(bytes_.begin(), end)))
            refuse("expected a matching checksum, found bytes that are damaged or cut off");
        bytes_ = ArrayView(bytes_.begin(), end);
        offset_ = body;
    }

    ArrayView<std::uint8_t> bytes_;
    std::size_t offset_ = 0;
    std::size_t field_ = 0;
    Result<void> outcome_;
    std::uint16_t version_ = 0;
    bool allows_unknown_ids_ = false;
    int unknown_ids_ = 0;
};

/// What every `save` does. `write(out)` puts the fields.
template <class Byte = std::uint8_t, class Write>
[[nodiscard]] std::vector<Byte> save_to_bytes(const SavedKind& kind, const Write& write) {
    SaveWriter out(kind);
    write(out);
    return out.finish<Byte>();
}

/// What every `restore` does. `read(copy, in)` takes the fields into a copy of `value`, and `value` is replaced only
/// if all the bytes were good.
template <class Value, class Read>
Result<void> restore_from_bytes(Value& value, const SavedKind& kind, ArrayView<std::uint8_t> bytes, const Read& read) {
    SaveReader in(bytes, kind);
    Value copy = value;
    read(copy, in);
    Result<void> outcome = in.finish();
    if (outcome) value = copy;
    return outcome;
}

} // namespace flipbook::detail
