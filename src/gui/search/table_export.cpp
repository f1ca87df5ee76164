#include "gui/search/table_export.h"

#include "files/csv.h"
#include "files/read_file.h"
#include "files/write_file.h"
#include "gui/widgets/controls.h"
#include "print/slides_pdf.h"
#include "print/table_formats.h"
#include "text/input_error.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMimeData>

namespace statewalk::gui {

TableExport::TableExport(QWidget* parent) : Notice(parent) {
    setObjectName("tableExport");
    hide();
}

void TableExport::setTable(std::shared_ptr<const Trace> trace, TableForm form) {
    trace_ = std::move(trace);
    form_ = form;
}

void TableExport::tell(Remark remark) {
    remark.text = remark.text.trimmed();
    setRemark(std::move(remark));
    show();
}

void TableExport::dismiss() {
    if (!saving()) hide();
}

QString TableExport::rowsLeftOut() const {
    if (TraceTable::of(*trace_, form_)->rowCount(trace_->length()) <= TraceTable::usualMostRows)
        return {};
    return tr("It has only the first %L1 rows. A CSV file holds more.")
        .arg(TraceTable::usualMostRows);
}

void TableExport::copy() {
    const WrittenTable table = writeTable(*trace_, form_, trace_->length());
    auto forms = std::make_unique<QMimeData>();
    forms->setHtml(toQt(print::tableAsHtml(table)));
    forms->setText(toQt(print::tableWithTabs(table)));
    QGuiApplication::clipboard()->setMimeData(forms.release());
    if (!saving())
        tell({tr("The table is copied. Paste it into a document or a spreadsheet.") + ' ' +
                  rowsLeftOut(),
              Remark::Mood::Good});
}

void TableExport::saveTable(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (suffix == "csv") {
        const auto make = [trace = trace_, form = form_](const Progress& progress) {
            return csvForSpreadsheets(print::tableForCsv(*trace, form, trace->length(), progress));
        };
        return save(path, make,
                    trace_->capped() ? tr("It has only the steps that were recorded.") : QString());
    }
    if (suffix != "md" && suffix != "tex")
        throw InputError(say("A table can be saved only as CSV, Markdown or LaTeX, so %1 was not "
                             "saved. Give it a name that ends in .csv, .md or .tex.",
                             quotePath(path)));
    const auto write = suffix == "md" ? print::tableAsMarkdown : print::tableAsLatex;
    const auto make = [write, trace = trace_, form = form_](const Progress& /*progress*/) {
        return QByteArray::fromStdString(write(writeTable(*trace, form, trace->length())));
    };
    save(path, make, rowsLeftOut());
}

void TableExport::saveSlides(const QString& path) {
    const auto make = [trace = trace_, form = form_](const Progress& progress) {
        return print::slidesPdf(*trace, form, progress);
    };
    save(path, make, toQt(print::noteOnMissingSlides(*trace_)));
}

void TableExport::save(const QString& path, MakeBytes make, const QString& leftOut) {
    const QString name = QFileInfo(path).fileName();
    const auto showProgress = [this, name](double fraction) {
        const auto cancel = [this] {
            job_.cancel();
            hide();
        };
        tell({.text = tr("Saving %1…").arg(name),
              .offers = {{tr("Cancel"), cancel}},
              .progress = fraction});
    };
    showProgress(0);
    job_.start([=, this, make = std::move(make)](const Job::Worker& worker) -> Job::Finish {
        const Progress progress{
            worker.stop(), [&](double fraction) { worker.post([=] { showProgress(fraction); }); }};
        const QByteArray bytes = make(progress);
        progress.report(1);
        writeFile(path, bytes);
        return
            [=, this] { tell({tr("%1 is saved.").arg(name) + ' ' + leftOut, Remark::Mood::Good}); };
    });
}

} // namespace statewalk::gui
