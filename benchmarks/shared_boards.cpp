#include "shared_boards.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

#include <iostream>

namespace statewalk::benchmark {

QList<KnownBoard> sharedBoards(const QString& fileName) {
    QFile table(STATEWALK_SHARED "/reference/" + fileName);
    if (!table.open(QIODevice::ReadOnly)) {
        std::cerr << "Without ../shared, the boards of " << qPrintable(fileName)
                  << " are skipped.\n";
        return {};
    }
    QList<KnownBoard> boards;
    for (const QByteArray& line : table.readAll().trimmed().split('\n').sliced(1)) {
        const QList<QByteArray> cells = line.split('\t');
        boards.append({cells.at(0), cells.at(1), cells.at(2).toInt()});
    }
    return boards;
}

double checkProof(const QByteArray& json, const KnownBoard& board) {
    const QJsonObject answer = QJsonDocument::fromJson(json).object();
    if (answer["length"] != board.length || answer["optimal"] != true)
        qFatal("board %s was not solved optimally", qPrintable(board.name));
    return answer["generated"].toDouble();
}

} // namespace statewalk::benchmark
