#pragma once

#include "session/clock.h"

#include <string>

namespace statewalk::gui {

/// The wire to a terminal, which carries bytes no faster than its speed allows.
class SerialLine : public QObject {
    Q_OBJECT
public:
    static constexpr int instant = 0;

    explicit SerialLine(Clock& clock);

    void setBaud(int baud);
    void send(std::string_view bytes);
    /// Forgets what has not arrived yet.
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
    double credit_ = 0; ///< in bytes
};

} // namespace statewalk::gui
