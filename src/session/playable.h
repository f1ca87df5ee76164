#pragma once

#include <QObject>

#include <functional>

namespace statewalk {

/// Anything that the transport bar can play, step through and move about in with its slider.
class Playable : public QObject {
    Q_OBJECT
public:
    /// The slowest speed on offer, at which there is time to read what each step says.
    static constexpr double readingSpeed = 0.25;

    [[nodiscard]] virtual int length() const = 0;
    [[nodiscard]] virtual int position() const = 0;
    [[nodiscard]] virtual bool playing() const = 0;

    /// Goes to a position and pauses. A position out of range means the nearest end.
    virtual void seek(int position) = 0;
    virtual void step(int by) = 0;
    virtual void togglePlaying() = 0;
    /// Sets the playback speed, where 1 is normal.
    virtual void setSpeed(double speed) = 0;

    /// The slider counts steps. A step is one position, unless a subclass takes several at once.
    [[nodiscard]] virtual int stepCount() const { return length(); }
    [[nodiscard]] virtual int stepsTaken() const { return position(); }
    virtual void seekStep(int step) { seek(step); }

    /// Whether the rest is still being worked out. Commands given meanwhile are run afterwards.
    [[nodiscard]] virtual bool waiting() const { return false; }

signals:
    void changed();

protected:
    /// Stores the command for later if waiting() is true. Returns whether it was stored.
    bool keptForLater(std::function<void()> command);
    void obeyKeptCommands();
    void dropKeptCommands() { keptCommands_.clear(); }

private:
    std::vector<std::function<void()>> keptCommands_;
};

} // namespace statewalk
