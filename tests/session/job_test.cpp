#include "session/job.h"

#include <QTest>

#include <latch>
#include <stdexcept>

using namespace statewalk;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void anExceptionBecomesAMessage() {
        QString said;
        Job job([&](const QString& why) { said = why; });
        job.start([](const Job::Worker&) -> Job::Finish { throw std::bad_alloc(); });
        QVERIFY(Job::waitForAll(60'000));
        QTRY_VERIFY(!job.running());
        QVERIFY(said.contains("enough memory"));
        job.start([](const Job::Worker&) { return [] { throw std::out_of_range("too far"); }; });
        QTRY_VERIFY(!job.running());
        QVERIFY(said.contains("too far"));
    }

    void aResultThatIsAlreadyOnItsWayIsDroppedByTheNextRun() {
        QStringList heard;
        Job job;
        for (const char* run : {"first", "second"}) {
            job.start(
                [&heard, run](const Job::Worker&) { return [&heard, run] { heard << run; }; });
            QVERIFY(Job::waitForAll(60'000));
        }
        QTRY_VERIFY(!job.running());
        QCOMPARE(heard, QStringList{"second"});
    }

    void workThatHangsIsNotWaitedFor() {
        std::latch networkShare(1);
        {
            Job job;
            job.start([&](const Job::Worker&) {
                networkShare.wait();
                return [] {};
            });
        }
        QVERIFY(!Job::waitForAll(10));
        networkShare.count_down();
        QVERIFY(Job::waitForAll(60'000));
    }
};

QTEST_GUILESS_MAIN(JobTest)
#include "job_test.moc"
