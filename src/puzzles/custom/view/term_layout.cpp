#include "puzzles/custom/view/term_layout.h"

#include <QString>

#include <algorithm>

namespace statewalk::custom {
namespace {

using prolog::Term;

constexpr double tileGap = 0.12;
constexpr double tilePitch = 1 + tileGap;
constexpr int longestWord = 16;

bool isWord(const Term& term) {
    return term.kind != Term::Kind::List && term.parts.empty();
}

bool isListOfWords(const Term& term) {
    return term.kind == Term::Kind::List && std::ranges::all_of(term.parts, isWord);
}

bool isChain(const Term& term) {
    static const std::set<std::string> links{"/", "-", ":", ",", "+"};
    return term.kind == Term::Kind::Compound && term.parts.size() > 1 && links.contains(term.name);
}

/// Turns (a/b)/c into one term with three parts.
Term withFlatChains(const Term& term) {
    Term flat{term.kind, term.name};
    for (const Term& part : term.parts) {
        Term inner = withFlatChains(part);
        if (isChain(term) && isChain(inner) && inner.name == term.name)
            std::ranges::move(inner.parts, std::back_inserter(flat.parts));
        else
            flat.parts.push_back(std::move(inner));
    }
    return flat;
}

std::size_t countParts(const Term& term) {
    std::size_t count = 1;
    for (const Term& part : term.parts)
        count += countParts(part);
    return count;
}

bool isTooLarge(const Term& term) {
    return countParts(term) > 400;
}

std::string pathTo(const std::string& path, std::size_t index) {
    return path + '.' + std::to_string(index);
}

int lettersIn(const std::string& word) {
    return std::min(longestWord, static_cast<int>(QString::fromStdString(word).size()));
}

double widthFor(int letters) {
    return std::max(1.0, 0.4 + 0.3 * letters);
}

} // namespace

void TermLayout::Block::add(Block part, Point corner) {
    for (Shape& shape : part.shapes) {
        shape.centre = shape.centre + corner;
        shapes.push_back(std::move(shape));
    }
    size = {std::max(size.x, corner.x + part.size.x), std::max(size.y, corner.y + part.size.y)};
}

TermLayout::TermLayout(const std::vector<Term>& samples) {
    std::map<std::string, std::size_t> timesAlone;
    for (const Term& sample : samples) {
        if (isTooLarge(sample)) continue;
        std::map<std::string, int> seen;
        study(withFlatChains(sample), "", seen);
        for (const auto& [word, count] : seen)
            timesAlone[word] += count == 1;
    }
    for (const auto& [word, times] : timesAlone) {
        if (times == samples.size()) pieces_.insert(word);
        // Numbers that only count something stay plain.
        if (times == samples.size() || word.find_first_not_of("-.0123456789") != std::string::npos)
            colours_.emplace(word, static_cast<int>(colours_.size()));
    }
}

void TermLayout::study(const Term& term, const std::string& path,
                       std::map<std::string, int>& seen) {
    Place& place = places_[path];
    place.lengths.insert(term.parts.size());
    if (isWord(term)) {
        ++seen[term.name];
        place.letters = std::max(place.letters, lettersIn(term.name));
        return;
    }
    place.names.insert(term.name);
    for (std::size_t index = 0; index < term.parts.size(); ++index) {
        study(term.parts[index], pathTo(path, index), seen);
        place.letters = std::max(place.letters, placeAt(pathTo(path, index)).letters);
    }
}

const TermLayout::Place& TermLayout::placeAt(const std::string& path) const {
    static const Place unknown{.lengths = {0}};
    const auto found = places_.find(path);
    return found == places_.end() ? unknown : found->second;
}

Drawing TermLayout::draw(const Term& state) const {
    return isTooLarge(state) ? Drawing() : blockOf(withFlatChains(state), "").shapes;
}

TermLayout::Block TermLayout::blockOf(const Term& term, const std::string& path) const {
    if (isWord(term)) return tile(term.name, path, placeAt(path).letters);
    // A name that every state has tells nothing, and the state's text shows it anyway.
    const bool isNamed = !isChain(term) && (!path.empty() || placeAt(path).names.size() > 1);
    const bool isTable = term.parts.size() > 1 && std::ranges::all_of(term.parts, isListOfWords);
    return onTray(isTable ? table(term, path) : rows(term, path), path, isNamed ? term.name : "");
}

TermLayout::Block TermLayout::tile(const std::string& word, const std::string& path,
                                   int letters) const {
    static const std::set<std::string> gaps{"_", "-", ".", " ", "blank", "gap", "empty", "none"};
    const bool isPiece = pieces_.contains(word);
    const bool isGap = gaps.contains(word) || (isPiece && word == "0");
    const auto colour = colours_.find(word);
    const int stride = colours_.size() <= 4 ? 5 : 1; // a few colours should differ clearly
    const Point size{widthFor(std::max(letters, lettersIn(word))), 1};
    return {size,
            {{.name = isPiece && !isGap ? '=' + word : '@' + path,
              .centre = size * 0.5,
              .size = size,
              .colour = isGap                      ? Colour::Hollow
                        : colour == colours_.end() ? Colour::Plain
                                                   : rainbow(1 + colour->second * stride),
              .label = word}}};
}

/// Lists of one length are the rows of a grid. Others are stacks, with the first item on top.
TermLayout::Block TermLayout::table(const Term& term, const std::string& path) const {
    std::set<std::size_t> lengths;
    for (std::size_t index = 0; index < term.parts.size(); ++index) {
        const std::set<std::size_t>& seen = placeAt(pathTo(path, index)).lengths;
        lengths.insert(seen.begin(), seen.end());
        lengths.insert(term.parts[index].parts.size());
    }
    const bool isGrid = lengths.size() == 1 && !lengths.contains(0);
    int letters = placeAt(path).letters;
    for (const Term& list : term.parts)
        for (const Term& word : list.parts)
            letters = std::max(letters, lettersIn(word.name));
    const double width = widthFor(letters);
    const auto tallest = static_cast<double>(*lengths.rbegin());
    Block block;
    for (std::size_t index = 0; index < term.parts.size(); ++index) {
        const std::vector<Term>& words = term.parts[index].parts;
        const std::string list = pathTo(path, index);
        const double left = index * (width + 0.5) + 0.15;
        if (const Point size{width + 0.3, 0.2}; !isGrid)
            block.add({size, {{'#' + list, Form::Box, size * 0.5, size, Colour::Brown}}},
                      {left - 0.15, tallest * tilePitch});
        for (std::size_t item = 0; item < words.size(); ++item) {
            Block one =
                tile(words[item].name, pathTo(list, isGrid ? item : words.size() - item), letters);
            one.shapes.front().hops = !isGrid;
            block.add(std::move(one),
                      isGrid ? Point{item * (width + tileGap), index * tilePitch}
                             : Point{left, (tallest - words.size() + item) * tilePitch});
        }
    }
    return block;
}

/// The parts side by side, in as many rows as they need. Nine or sixteen words make a square.
TermLayout::Block TermLayout::rows(const Term& term, const std::string& path) const {
    const Place& place = placeAt(path);
    const std::size_t count = term.parts.size();
    const bool allWords = std::ranges::all_of(term.parts, isWord);
    const auto side = static_cast<std::size_t>(std::lround(std::sqrt(count)));
    const bool isSquare = allWords && side > 2 && side * side == count && place.lengths.size() == 1;
    const bool alike = isSquare || (allWords && term.kind == Term::Kind::List);
    const std::size_t most = std::max(count, *place.lengths.rbegin());
    const double widest = std::max(12.0, 2 * std::sqrt(most));
    Block block{{1, 1}};
    Point corner;
    for (std::size_t index = 0; index < (alike ? most : count); ++index) {
        const std::string inner = pathTo(path, index);
        Block part = index >= count ? Block{{widthFor(place.letters), 1}} // room to grow into
                     : alike        ? tile(term.parts[index].name, inner, place.letters)
                                    : blockOf(term.parts[index], inner);
        if (index > 0 && (isSquare ? index % side == 0 : corner.x + part.size.x > widest))
            corner = {0, block.size.y + tileGap};
        if (index > 0 && isChain(term) && !isSquare) {
            const Point size{0.4, 1};
            block.add(
                {size, {{'~' + inner, Form::Text, size * 0.5, size, Colour::Black, term.name}}},
                corner);
            corner.x += size.x + tileGap;
        }
        const double width = part.size.x;
        // A bare tile lines up with the tiles on the trays beside it.
        const double drop = !allWords && isWord(term.parts[index]) ? tileGap * 1.5 : 0;
        block.add(std::move(part), corner + Point{0, drop});
        corner.x += width + tileGap;
    }
    return block;
}

TermLayout::Block TermLayout::onTray(Block content, const std::string& path,
                                     const std::string& heading) {
    constexpr double rim = tileGap * 1.5;
    const Point title{std::max(content.size.x, 0.22 * lettersIn(heading)),
                      heading.empty() ? 0 : 0.55};
    const Point size{title.x + 2 * rim, content.size.y + title.y + 2 * rim};
    const bool isInner = std::ranges::count(path, '.') % 2 == 1;
    Block block{
        size,
        {{'[' + path, Form::Tray, size * 0.5, size, isInner ? Colour::Hollow : Colour::Plain}}};
    if (!heading.empty())
        block.shapes.push_back({'(' + path,
                                Form::Text,
                                {size.x / 2, size.y - rim / 2 - title.y / 2},
                                title,
                                Colour::Black,
                                heading});
    const double left = (size.x - content.size.x) / 2;
    block.add(std::move(content), {left, rim});
    return block;
}

} // namespace statewalk::custom
