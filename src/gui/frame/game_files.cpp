#include "gui/frame/game_files.h"

#include "model/input_error.h"

#include <QFileDialog>
#include <QMessageBox>

namespace statewalk::gui {
namespace {

QFileDialog* makeFileDialog(QWidget* window, const QString& title, const QString& lastPath) {
    auto* dialog = new QFileDialog(window, title, QFileInfo(lastPath).path(),
                                   GameFiles::tr("Statewalk files (*.statewalk);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    return dialog;
}

} // namespace

GameFiles::GameFiles(Game& game, QWidget* window) : game_(game), window_(window) {
    connect(&game, &Game::puzzleChanged, this, &GameFiles::currentPathChanged);
}

QString GameFiles::currentPath() const {
    return game_.puzzle()->setup() == setupInFile_ ? path_ : QString();
}

void GameFiles::askAndOpen() {
    QFileDialog* dialog = makeFileDialog(window_, tr("Open"), path_);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &GameFiles::open);
    dialog->open();
}

void GameFiles::open(const QString& path) {
    reader_.start([this, path](const Job::Worker&) -> Job::Finish {
        try {
            return [this, path, round = Round::restored(loadGame(path))] {
                game_.open(round);
                remember(path);
            };
        } catch (const InputError& error) {
            return [this, text = QString(error.what())] {
                warn(tr("%1\n\nNothing has been changed.").arg(text));
            };
        }
    });
}

void GameFiles::save() {
    if (currentPath().isEmpty())
        askAndSave();
    else
        saveTo(path_);
}

void GameFiles::askAndSave() {
    QFileDialog* dialog = makeFileDialog(window_, tr("Save"), path_);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(QString::fromStdString(game_.puzzle()->setup().kind + ".statewalk"));
    dialog->setDefaultSuffix(QStringLiteral("statewalk"));
    connect(dialog, &QFileDialog::fileSelected, this, &GameFiles::saveTo);
    dialog->open();
}

void GameFiles::saveTo(const QString& path) {
    try {
        saveGame(game_.round().saved(), path);
        remember(path);
    } catch (const InputError& error) {
        warn(error.what());
    }
}

void GameFiles::remember(const QString& path) {
    path_ = path;
    setupInFile_ = game_.puzzle()->setup();
    emit currentPathChanged();
}

void GameFiles::warn(const QString& text) {
    auto* box =
        new QMessageBox(QMessageBox::Warning, tr("Statewalk"), text, QMessageBox::Ok, window_);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace statewalk::gui
