#include "prolog/engine.h"

#include "model/waiting.h"
#include "prolog/launch.h"
#include "search/core/probe.h"
#include "text/message.h"

#include <QDir>
#include <QElapsedTimer>
#include <QProcess>

namespace statewalk::prolog {
namespace {

/// A virus scanner can make the first start of the day very slow.
constexpr Limits forStarting{.seconds = 30};
/// A cancelled request may run for this long, because ending it costs a new engine.
constexpr int graceMilliseconds = 30;

std::string engineSource(const std::vector<std::string>& extras) {
    std::string source = ":- discontiguous request/1.\n";
    for (const QFileInfo& entry : QDir(":/prolog").entryInfoList(QDir::Files, QDir::Name))
        if (QFile file(entry.filePath()); file.open(QFile::ReadOnly))
            source += file.readAll().toStdString();
    for (const std::string& name : extras)
        if (QFile file(":/prolog/extras/" + QString::fromStdString(name));
            file.open(QFile::ReadOnly))
            source += file.readAll().toStdString();
    return source + "\nend_of_file.";
}

void endProcess(QProcess& process) {
    process.kill();
    process.waitForFinished();
}

Reply readReply(QProcess& process, Limits limits, const Engine::Listener& listener,
                const std::stop_token& cancel) {
    QElapsedTimer timer;
    timer.start();
    Reply reply;
    std::string unread;
    for (std::size_t received = 0; received <= limits.bytes;) {
        const bool heard = process.waitForReadyRead(10);
        const QByteArray bytes = process.readAll();
        received += bytes.size();
        unread.append(bytes.constData(), bytes.size());
        for (Record& record : takeRecords(unread)) {
            if (record.is("done")) return reply;
            listener ? listener(record) : reply.push_back(std::move(record));
        }
        if (!heard && process.state() == QProcess::NotRunning)
            throw Runaway(say("Prolog stopped suddenly. A rule may have built a term that is too "
                              "large, or used more than %1 MB of memory.",
                              engineMegabytes));
        if (cancel.stop_requested() && timer.hasExpired(graceMilliseconds))
            throw SearchAborted{say("The search was cancelled.")};
        if (timer.hasExpired(static_cast<qint64>(limits.seconds * 1000)))
            throw Runaway(say("The rules gave no answer within %1 seconds, so they were stopped. "
                              "Look for a rule that calls itself for ever, or that has endless "
                              "answers.",
                              limits.seconds));
    }
    throw Runaway(say("The rules wrote more than %1 MB at once, so they were stopped.",
                      static_cast<double>(limits.bytes >> 20)));
}

Reply exchange(QProcess& process, const std::string& request, Limits limits,
               const Engine::Listener& listener, const std::stop_token& cancel) {
    try {
        process.write(request.data(), std::ssize(request));
        process.putChar('\n');
        return readReply(process, limits, listener, cancel);
    } catch (...) {
        endProcess(process);
        throw;
    }
}

} // namespace

Engine::Engine() = default;

Engine::Engine(std::initializer_list<const char*> extras) : extras_(extras.begin(), extras.end()) {}

void Engine::own(const std::stop_token& stop) {
    QProcess process;
    try {
        launch(process);
        exchange(process, engineSource(extras_), forStarting, {}, stop);
    } catch (...) {
        failure_ = std::make_exception_ptr(EngineMissing());
    }
    std::unique_lock lock(mutex_);
    while (woken_.wait(lock, stop, [this] { return task_.valid(); }))
        std::exchange(task_, {})(process);
    endProcess(process);
}

Reply Engine::ask(const std::string& request, Limits limits, const Listener& listener) {
    const std::stop_token cancel = CancelScope::current();
    Task task([&](QProcess& process) {
        if (failure_) std::rethrow_exception(failure_);
        return exchange(process, request, limits, listener, cancel);
    });
    std::future<Reply> reply = task.get_future();
    {
        const std::scoped_lock lock(mutex_);
        task_ = std::move(task);
    }
    woken_.notify_one();
    return reply.get();
}

} // namespace statewalk::prolog
