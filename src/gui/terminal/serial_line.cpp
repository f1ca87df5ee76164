#include "gui/terminal/serial_line.h"

namespace statewalk::gui {

constexpr int bitsPerByte = 10; // with its start and stop bits

SerialLine::SerialLine(Clock& clock) : clock_(clock) {
    connect(&clock, &Clock::tick, this, &SerialLine::carry);
}

void SerialLine::setBaud(int baud) {
    baud_ = baud;
    if (baud_ == instant) deliver(waiting_.size());
}

void SerialLine::send(std::string_view bytes) {
    if (bytes.empty()) return;
    if (baud_ == instant) return emit delivered(bytes);
    waiting_ += bytes;
    clock_.requestTick();
    emit busyChanged(true);
}

void SerialLine::drop() {
    if (waiting_.empty()) return;
    // The cut may fall inside an escape sequence. CAN ends it, and the rest undoes its effects.
    waiting_ = "\x18\x1b[0m";
    deliver(waiting_.size());
}

int SerialLine::secondsToGo() const {
    return baud_ == instant ? 0 : static_cast<int>(backlog()) * bitsPerByte / baud_;
}

void SerialLine::carry(double seconds) {
    if (waiting_.empty()) return;

    credit_ += seconds * baud_ / bitsPerByte;
    const auto count = static_cast<std::size_t>(credit_);
    credit_ -= count;
    deliver(count);
    if (!waiting_.empty()) clock_.requestTick();
}

void SerialLine::deliver(std::size_t count) {
    const std::string arriving = waiting_.substr(0, count);
    waiting_.erase(0, count);
    emit delivered(arriving);
    if (waiting_.empty()) emit busyChanged(false);
}

} // namespace statewalk::gui
