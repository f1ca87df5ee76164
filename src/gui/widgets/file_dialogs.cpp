#include "gui/widgets/file_dialogs.h"

#include "model/input_error.h"

#include <QMessageBox>
#include <QRegularExpression>

namespace statewalk::gui {
namespace {

QFileDialog* makeFileDialog(QWidget* parent, const QString& title, const QString& folder,
                            const PathTaker& take) {
    static QString lastFolder;
    auto* dialog =
        new QFileDialog(parent, title, folder.isEmpty() || folder == "." ? lastFolder : folder);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [=](const QString& path) {
        lastFolder = QFileInfo(path).path();
        try {
            take(path);
        } catch (const InputError& error) {
            showWarning(parent, error.what());
        }
    });
    return dialog;
}

QString withAllFiles(const QString& filter) {
    return (filter.isEmpty() ? "" : filter + ";;") + QWidget::tr("All files (*)");
}

} // namespace

void askForFileToOpen(QWidget* parent, const QString& folder, const QString& filter,
                      const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, QWidget::tr("Open"), folder, take);
    dialog->setNameFilter(withAllFiles(filter));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void askForFolder(QWidget* parent, const QString& title, const PathTaker& take) {
    QFileDialog* dialog = makeFileDialog(parent, title, {}, take);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

void askForFileToSave(QWidget* parent, const QString& suggestion, const QString& filter,
                      const PathTaker& save) {
    const QFileInfo suggested(suggestion);
    QFileDialog* dialog = makeFileDialog(
        parent, QWidget::tr("Save"), suggestion.contains('/') ? suggested.path() : QString(), save);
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
    auto* box = new QMessageBox(QMessageBox::Warning, QStringLiteral("Statewalk"), text,
                                QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace statewalk::gui
