#pragma once

#include <QObject>

#include <functional>

namespace statewalk {

/// Anything that the transport can step, play and scrub through.
class Playable : public QObject {
    Q_OBJECT
public:
    [[nodiscard]] virtual int length() const = 0;
    [[nodiscard]] virtual int position() const = 0;
    [[nodiscard]] virtual bool playing() const = 0;

    /// Pauses there. A position out of range means the nearest end.
    virtual void seek(int position) = 0;
    virtual void step(int by) = 0;
    virtual void togglePlaying() = 0;
    /// 1 is the ordinary pace.
    virtual void setSpeed(double speed) = 0;

    /// Whether the rest is still being worked out. Commands given meanwhile are kept for then.
    [[nodiscard]] virtual bool waiting() const { return false; }

signals:
    void changed();

protected:
    /// True if it is waiting, and has kept the command.
    bool keptForLater(std::function<void()> command);
    void obeyKeptCommands();
    void dropKeptCommands() { keptCommands_.clear(); }

private:
    std::vector<std::function<void()>> keptCommands_;
};

} // namespace statewalk
