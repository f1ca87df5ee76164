#include "gui/teach/table_to_fill.h"

#include "gui/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>

namespace statewalk::gui {
namespace {

/// A field that selects its value when it is clicked, since a new value replaces the old one.
class CellField : public QLineEdit {
protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { selectAll(); }
};

/// The map beside the table writes g, h and f, so the table does too.
QString pupilsTitleOf(const WrittenTable::Column& column) {
    if (column.key == "node") return TableToFill::tr("Place");
    if (column.key == "distance" || column.key == "g") return TableToFill::tr("g\nso far");
    if (column.key == "h") return TableToFill::tr("h\nto go");
    if (column.key == "f") return TableToFill::tr("f\ntotal");
    if (column.key == "previous") return TableToFill::tr("Came\nfrom");
    return column.key == "visited" ? TableToFill::tr("Explored\nat step") : toQt(column.title);
}

} // namespace

TableToFill::TableToFill(const TableTask& task) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    grid->setRowStretch(static_cast<int>(task.before.size()) + 1, 1);
    for (int column = 0; const WrittenTable::Column& heading : task.columns) {
        QLabel* label = makeHeading(pupilsTitleOf(heading), 1);
        label->setAlignment((column == 0 ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::AlignBottom);
        grid->setColumnStretch(column, heading.given ? 0 : heading.key == "previous" ? 3 : 2);
        grid->addWidget(label, 0, column++);
    }
    for (int row = 0; row < std::ssize(task.before); ++row) {
        fields_.emplace_back(task.columns.size(), nullptr);
        for (int column = 0; column < std::ssize(task.columns); ++column) {
            if (task.columns[column].given) {
                QLabel* label = makeHeading(toQt(task.before[row][column]), 1.35);
                label->setContentsMargins(column == 0 ? 0 : 4, 0, 4, 0);
                grid->addWidget(label, row + 1, column);
                continue;
            }
            QLineEdit* field = fields_.back()[column] = new CellField;
            field->setAlignment(Qt::AlignCenter);
            field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            QFont large = font();
            large.setPointSizeF(1.35 * large.pointSizeF());
            field->setFont(large);
            field->setMinimumSize((task.columns[column].isNumber ? 5 : 7) * fontMetrics().height() /
                                      2,
                                  fontMetrics().height() + 16);
            field->setAccessibleName(tr("%1: %2").arg(
                toQt(task.before[row].front()), pupilsTitleOf(task.columns[column]).simplified()));
            connect(field, &QLineEdit::returnPressed, this, &TableToFill::returnPressed);
            grid->addWidget(field, row + 1, column);
            if (!focusProxy()) setFocusProxy(field);
        }
    }
    fill(task.before);
}

TableTask::Cells TableToFill::typed() const {
    TableTask::Cells cells;
    for (const auto& row : fields_) {
        cells.emplace_back();
        for (const QLineEdit* field : row)
            cells.back().push_back(field ? field->text().toStdString() : "");
    }
    return cells;
}

void TableToFill::fill(const TableTask::Cells& cells) {
    for (std::size_t row = 0; row < fields_.size(); ++row)
        for (std::size_t column = 0; column < fields_[row].size(); ++column)
            if (QLineEdit* field = fields_[row][column]) field->setText(toQt(cells[row][column]));
}

void TableToFill::pointAt(int row, int column) {
    fields_[row][column]->setFocus();
    fields_[row][column]->selectAll();
}

} // namespace statewalk::gui
