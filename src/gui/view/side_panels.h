#pragma once

#include <QAction>

#include <map>

namespace statewalk::gui {

/// The switches of the panels that can stand beside a picture, such as the pseudo-code. A panel is
/// closed until someone asks for it, and then stays open, also after a restart.
class SidePanels : public QObject {
    Q_OBJECT
public:
    /// The checkable action that opens and closes a panel. The name is its key in the preferences,
    /// such as "search/code". The view that shows the panel gives the action its words.
    QAction* switchOf(const QString& name);
    /// Treats an action of the main window as the switch of a panel.
    void adopt(QAction* action, const QString& name);
    /// Whether the user has ever opened or closed this panel.
    [[nodiscard]] static bool wasChosen(const QString& name);

    /// A lesson and a presentation begin with every panel closed. What is opened during them is
    /// not remembered, and the user's own panels come back afterwards.
    void setAside(bool aside);
    void closeAll();

signals:
    void notRemembered(const QString& why);

private:
    std::map<QString, QAction*> switches_;
    bool aside_ = false;
};

} // namespace statewalk::gui
