#include "gui/widgets/file_dialogs.h"

#include "files/store_preference.h"
#include "text/input_error.h"

#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace statewalk::gui {
namespace {

constexpr auto saveFolderKey = "files/saveFolder";
constexpr auto openFolderKey = "files/openFolder";

/// Never the folder that the program was started in, where a pupil often cannot write.
QString usualFolder(const char* key) {
    const QSettings settings;
    for (QString folder : {settings.value(key).toString(), settings.value(saveFolderKey).toString(),
                           QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir()) return folder;
    return QDir::homePath();
}

/// `key` is the preference that remembers the folder.
QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& folder,
                            const char* key, const PathTaker& take) {
    auto* dialog = new QFileDialog(parent, title, folder.isEmpty() ? usualFolder(key) : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        storePreference(key, QFileInfo(path).path());
        try {
            take(path);
        } catch (const InputError& error) {
            showWarning(parent, error.what());
        }
    });
    return dialog;
}

QMessageBox* makeMessageBox(QWidget* parent, QMessageBox::Icon icon, const QString& text) {
    auto* box = new QMessageBox(icon, QStringLiteral("Statewalk"), text, {}, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    return box;
}

QString withAllFiles(const QString& filter) {
    return (filter.isEmpty() ? "" : filter + ";;") + QWidget::tr("All files (*)");
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter,
                      const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, QWidget::tr("Open"), folder, openFolderKey, take);
    dialog->setNameFilter(withAllFiles(filter));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, openFolderKey, take);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                      const PathTaker& save) {
    const QFileInfo suggested(suggestion);
    QFileDialog* dialog = makeFileDialog(parent, QWidget::tr("Save"),
                                         suggestion.contains('/') ? suggested.path() : QString(),
                                         saveFolderKey, save);
    dialog->setNameFilter(withAllFiles(filter));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggested.fileName());
    dialog->setDefaultSuffix(suggested.suffix());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& chosen) {
        static const QRegularExpression firstSuffix(R"(\*\.(\w+))");
        if (const auto match = firstSuffix.match(chosen); match.hasMatch())
            dialog->setDefaultSuffix(match.captured(1));
    });
    dialog->open();
}

void showWarning(QWidget* parent, const QString& text) {
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Warning, text);
    box->addButton(QMessageBox::Ok);
    box->open();
}

void askToChoose(QWidget* parent, const QString& question, const std::vector<BoxButton>& buttons,
                 const QString& doNothing) {
    QMessageBox* box = makeMessageBox(parent, QMessageBox::Question, question);
    for (const BoxButton& answer : buttons) {
        QPushButton* button = box->addButton(answer.title, QMessageBox::AcceptRole);
        // Queued, so that the box has closed before the answer opens or closes anything else.
        QObject::connect(button, &QPushButton::clicked, parent, [=] {
            QMetaObject::invokeMethod(parent, answer.choose, Qt::QueuedConnection);
        });
        if (!box->defaultButton()) box->setDefaultButton(button);
    }
    box->setEscapeButton(box->addButton(doNothing, QMessageBox::RejectRole));
    box->open();
}

} // namespace statewalk::gui
