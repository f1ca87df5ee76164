#pragma once

#include <memory>
#include <mutex>
#include <optional>

namespace statewalk {

/// A value that is worked out when it is first wanted, by whichever thread wants it. Copies share
/// it.
template <class Value>
class Lazy {
public:
    const Value& get(const auto& make) const {
        const std::scoped_lock lock(slot_->mutex);
        return slot_->value ? *slot_->value : slot_->value.emplace(make());
    }

private:
    struct Slot {
        std::mutex mutex;
        std::optional<Value> value;
    };
    std::shared_ptr<Slot> slot_ = std::make_shared<Slot>();
};

} // namespace statewalk
