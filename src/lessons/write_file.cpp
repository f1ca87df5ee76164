#include "lessons/write_file.h"

#include "lessons/read_file.h"
#include "model/input_error.h"
#include "model/message.h"

#include <QSaveFile>

namespace statewalk {

void writeFile(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        throw InputError(say("The file %1 cannot be saved: %2.", quotePath(path),
                             file.errorString().toStdString()));
}

} // namespace statewalk
