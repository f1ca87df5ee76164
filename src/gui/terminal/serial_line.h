#pragma once

#include "session/clock.h"

#include <string>

namespace statewalk::gui {

/// A simulated serial line, which delivers bytes to a terminal no faster than its baud rate.
class SerialLine : public QObject {
    Q_OBJECT
public:
    static constexpr int instant = 0;

    explicit SerialLine(Clock& clock);

    void setBaud(int baud);
    [[nodiscard]] bool isSlow() const { return baud_ != instant; }
    void send(std::string_view bytes);
    /// Discards the bytes that have not been delivered yet.
    void drop();
    [[nodiscard]] std::size_t backlog() const { return waiting_.size(); }

    [[nodiscard]] int secondsToGo() const;

signals:
    void delivered(std::string_view bytes);
    void busyChanged(bool busy);

private:
    void carry(double seconds);
    void deliver(std::size_t count);

    Clock& clock_;
    int baud_ = instant;
    std::string waiting_;
    double credit_ = 0; ///< the fraction of a byte left over from the last tick
};

} // namespace statewalk::gui
