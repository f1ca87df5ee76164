#include "prolog/launch.h"

#include "system/installed_folder.h"
#include "text/message.h"

#include <QProcess>
#include <QStandardPaths>

#ifdef _WIN32
#include <windows.h>
#elif defined __linux__
#include <csignal>

#include <sys/prctl.h>
#include <sys/resource.h>
#endif

namespace statewalk::prolog {
namespace {

constexpr auto firstGoal =
    "set_stream(user_input,encoding(utf8)),load_files(statewalk,[stream(user_input)]),serve";
constexpr std::size_t engineBytes = std::size_t{engineMegabytes} << 20;

/// The one that STATEWALK_SWIPL names, or else the one in the package, or else the system's.
void chooseEngine(QProcess& process) {
    const QString named = qEnvironmentVariable("STATEWALK_SWIPL");
    const QString packaged = installedFolder("prolog");
    QStringList arguments;
    if (named.isEmpty() && !packaged.isEmpty()) {
        process.setProgram(packaged + "/swipl");
        process.setWorkingDirectory(packaged);
        // With this home, it cannot load a library from another SWI-Prolog on the computer.
        arguments = {"-x", "libraries.state", "--home=."};
    } else {
        process.setProgram(named.isEmpty() ? QStandardPaths::findExecutable("swipl") : named);
    }
    process.setArguments(arguments + QStringList{"-q", "-f", "none", "--no-packs", "--no-signals",
                                                 "--no-tty", "--threads=false", "-g", firstGoal,
                                                 "-t", "halt"});
}

#ifdef _WIN32

/// Windows ends the processes of this job when its last handle closes, which is when we end.
HANDLE makeJob() {
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.ProcessMemoryLimit = engineBytes;
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_PROCESS_MEMORY |
        JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION; // a crash opens no dialog
    HANDLE job = CreateJobObjectW(nullptr, nullptr);
    SetInformationJobObject(job, JobObjectExtendedLimitInformation, &limits, sizeof limits);
    return job;
}

/// The engine runs nothing until we write to it, so it can join the job once it has started. It
/// gets no console window: QProcess passes CREATE_NO_WINDOW unless there is a console to share.
void startWithLimits(QProcess& process) {
    static HANDLE job = makeJob();
    process.start();
    const auto id = static_cast<DWORD>(process.processId());
    if (HANDLE engine = OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, FALSE, id)) {
        AssignProcessToJobObject(job, engine);
        CloseHandle(engine);
    }
}

#else

void startWithLimits(QProcess& process) {
    // In a locale without UTF-8, SWI-Prolog cannot start from a folder such as "études".
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8");
    process.setProcessEnvironment(environment);
#ifdef __linux__
    process.setChildProcessModifier([] {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        const rlimit memory{engineBytes, engineBytes};
        const rlimit none{0, 0};
        setrlimit(RLIMIT_DATA, &memory);
        setrlimit(RLIMIT_CORE, &none);
        setrlimit(RLIMIT_FSIZE, &none);
    });
#endif
    process.start();
}

#endif

} // namespace

EngineMissing::EngineMissing()
    : InputError(say("This needs SWI-Prolog, which was not found on this computer. On Debian or "
                     "Ubuntu, install the package swi-prolog-core. Elsewhere, install Statewalk "
                     "again, or install SWI-Prolog from swi-prolog.org.")) {}

void launch(QProcess& process) {
    chooseEngine(process);
    if (process.program().isEmpty()) throw EngineMissing();
    process.setStandardErrorFile(QProcess::nullDevice());
    startWithLimits(process);
    if (!process.waitForStarted()) throw EngineMissing();
}

} // namespace statewalk::prolog
