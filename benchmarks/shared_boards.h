#pragma once

#include <QByteArray>
#include <QList>
#include <QString>

namespace statewalk::benchmark {

/// A tile board, and the length of its shortest solutions.
struct KnownBoard {
    QString name;
    QString start;
    int length = 0;
};

/// Reads a table of ../shared/reference. If it is missing, this says so, and gives no boards.
QList<KnownBoard> sharedBoards(const QString& fileName);

/// Ends the benchmark unless the console's answer is proven and of the known length. Returns the
/// nodes that it took.
double checkProof(const QByteArray& json, const KnownBoard& board);

} // namespace statewalk::benchmark
