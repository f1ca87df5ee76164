#include "gui/compare/compare_view.h"
#include "gui/play/play_view.h"
#include "gui/search/search_view.h"
#include "gui/statespace/state_space_view.h"
#include "gui/view/view.h"

namespace statewalk::gui {
namespace {

template <class Kind>
View* make(const ViewContext& context) {
    return new Kind(context);
}

} // namespace

std::vector<ViewKind> views() {
    return {
        {"play", View::tr("Play"), make<PlayView>},
        {"search", View::tr("Search"), make<SearchView>},
        {"space", View::tr("State space"), make<StateSpaceView>},
        {"compare", View::tr("Compare"), make<CompareView>},
    };
}

} // namespace statewalk::gui
