// GraphML, and the files of AIspace's search applet.

#include "puzzles/graph/formats/code_scanner.h"
#include "puzzles/graph/formats/dot_attributes.h"
#include "puzzles/graph/formats/formats.h"
#include "text/csv_reader.h"
#include "text/message.h"
#include "text/strings.h"
#include "text/text_pattern.h"

#include <QXmlStreamReader>

#include <functional>

namespace statewalk::graph {
namespace {

/// Walks through the elements of an XML text. Their names are given in lower case.
class XmlWalker {
public:
    explicit XmlWalker(Line code) : xml_(QString::fromUtf8(code.text)), firstLine_(code.number) {
        xml_.setNamespaceProcessing(false);
    }

    [[nodiscard]] int line() const { return firstLine_ + static_cast<int>(xml_.lineNumber()) - 1; }

    [[nodiscard]] Attributes attributes() const {
        Attributes all;
        for (const QXmlStreamAttribute& attribute : xml_.attributes())
            all.emplace(lowerCase(textOf(attribute.qualifiedName())), textOf(attribute.value()));
        return all;
    }

    /// Reads to the end of the element that has just begun, and returns its own text. It calls
    /// `visit` with the name of each element inside, which must read that element in turn.
    std::string read(const std::function<void(const std::string&)>& visit) {
        expectShallow(depth_++, line());
        std::string text;
        while (!xml_.atEnd() && xml_.readNext() != QXmlStreamReader::EndElement) {
            if (xml_.isCharacters() && !xml_.isWhitespace()) text += textOf(xml_.text());
            if (xml_.isDTD() && !xml_.entityDeclarations().isEmpty())
                refuseLine(line(),
                           say("This XML declares entities, which Statewalk does not read."));
            if (!xml_.isStartElement()) continue;
            const std::string name = lowerCase(textOf(xml_.qualifiedName()));
            visit(name.substr(name.find(':') + 1));
        }
        if (xml_.hasError())
            refuseLine(line(), say("The XML is not well formed: %1",
                                   tidyName(xml_.errorString().toStdString())));
        --depth_;
        return text;
    }

    /// Reads an element whose inner elements do not matter.
    std::string read() {
        return read([this](const std::string&) { read(); });
    }

private:
    static std::string textOf(QStringView text) { return text.toUtf8().toStdString(); }

    QXmlStreamReader xml_;
    int firstLine_;
    int depth_ = 0;
};

std::string takeNeeded(Attributes& attributes, std::string_view name, int line) {
    std::string value = takeAttribute(attributes, {name});
    if (value.empty()) refuseLine(line, say("This element lacks its %1.", quote(name)));
    return value;
}

void readAispace(XmlWalker& xml, AttributedGraph& graph) {
    xml.read([&](const std::string& element) {
        if (element != "node" && element != "edge") return readAispace(xml, graph);
        const int line = xml.line();
        Attributes fields;
        xml.read([&](const std::string& field) { fields[field] = xml.read(); });
        if (element == "edge") {
            const int from = graph.node(line, takeNeeded(fields, "startindex", line));
            const int to = graph.node(line, takeNeeded(fields, "endindex", line));
            graph.addEdge(line, from, to, takeCostAttribute(fields), Builder::Way::One);
            return graph.passOver(fields);
        }
        const std::string id = takeNeeded(fields, "index", line);
        fields["x"] = takeAttribute(fields, {"xpos"});
        fields["y"] = takeAttribute(fields, {"ypos"});
        fields["h"] = takeAttribute(fields, {"heuristicvalue"});
        graph.describeNode(line, id, std::move(fields));
    });
}

class GraphMlReader {
public:
    GraphMlReader(XmlWalker& xml, AttributedGraph& graph) : xml_(xml), graph_(graph) {}

    void read() {
        int graphs = 0;
        xml_.read([&](const std::string& element) {
            if (element == "key") return readKey();
            if (element != "graph") return void(xml_.read());
            if (++graphs > 1)
                refuseLine(xml_.line(), say("This is a second graph. A file can hold only one."));
            readInnerGraph();
        });
    }

private:
    /// A key gives a name to the data of nodes or edges, and perhaps a default.
    void readKey() {
        Attributes key = xml_.attributes();
        const std::string id = takeNeeded(key, "id", xml_.line());
        const std::string name =
            lowerCase(readName(key["attr.name"].empty() ? id : key["attr.name"], xml_.line()));
        keyNames_[id] = name;
        xml_.read([&](const std::string& element) {
            const std::string value = xml_.read();
            if (element != "default") return;
            if (key["for"] != "edge" && key["for"] != "graph") nodeDefaults_[name] = value;
            if (key["for"] != "node" && key["for"] != "graph") edgeDefaults_[name] = value;
            expectFewDefaults(nodeDefaults_, xml_.line());
            expectFewDefaults(edgeDefaults_, xml_.line());
        });
    }

    void readInnerGraph() {
        const std::string usual = lowerCase(xml_.attributes()["edgedefault"]);
        Attributes data;
        xml_.read([&](const std::string& element) {
            if (element == "hyperedge")
                refuseLine(xml_.line(), say("This is a hyperedge. An edge must join two nodes."));
            if (element == "node")
                readNode();
            else if (element == "edge")
                readEdge(usual);
            else
                readPart(element, data);
        });
        for (const char* role : {"start", "goal"})
            if (const std::string id = takeAttribute(data, {role}); !id.empty())
                graph_.describeNode(xml_.line(), id, {{role, "yes"}});
        data.erase("name");
        graph_.passOver(data);
    }

    /// Reads an element inside a node or an edge. All but "data" and "graph" are those of yEd.
    void readPart(const std::string& element, Attributes& data) {
        if (element == "graph") return readInnerGraph();
        Attributes own = xml_.attributes();
        const std::string text = xml_.read([&](const std::string& part) { readPart(part, data); });
        if (element == "data" && !text.empty())
            data[keyNames_.contains(own["key"]) ? keyNames_[own["key"]] : lowerCase(own["key"])] =
                text;
        if (element == "nodelabel" || element == "edgelabel") data.try_emplace("label", text);
        if (element == "geometry") data.insert({{"x", own["x"]}, {"y", own["y"]}});
        if (element == "arrows") {
            const bool atSource = own["source"] != "none";
            const bool atTarget = own["target"] != "none";
            data["directed"] = atSource == atTarget ? "false" : "true";
            if (atSource && !atTarget) std::swap(data["source"], data["target"]);
        }
    }

    Attributes readData(const Attributes& defaults) {
        Attributes data = xml_.attributes();
        xml_.read([&](const std::string& element) { readPart(element, data); });
        data.insert(defaults.begin(), defaults.end());
        return data;
    }

    void readNode() {
        const int line = xml_.line();
        Attributes tag = xml_.attributes();
        const std::string id = takeNeeded(tag, "id", line);
        graph_.node(line, id);
        Attributes data = readData(nodeDefaults_);
        data.erase("id");
        graph_.describeNode(line, id, std::move(data));
    }

    void readEdge(const std::string& usual) {
        const int line = xml_.line();
        Attributes data = readData(edgeDefaults_);
        const int from = graph_.node(line, takeNeeded(data, "source", line));
        const int to = graph_.node(line, takeNeeded(data, "target", line));
        const std::string directed = lowerCase(takeAttribute(data, {"directed"}));
        Builder::Way way = Builder::Way::Usual;
        if (!usual.empty()) way = usual == "directed" ? Builder::Way::One : Builder::Way::Both;
        if (!directed.empty())
            way = directed == "true" || directed == "1" ? Builder::Way::One : Builder::Way::Both;
        std::string cost = takeCostAttribute(data);
        if (cost.empty() && data.contains("label")) {
            cost = costInLabel(trimmed(data["label"]), line);
            if (!cost.empty()) data.erase("label");
        }
        graph_.addEdge(line, from, to, std::move(cost), way);
        data.erase("id");
        graph_.passOver(data);
    }

    XmlWalker& xml_;
    AttributedGraph& graph_;
    std::map<std::string, std::string> keyNames_;
    Attributes nodeDefaults_;
    Attributes edgeDefaults_;
};

} // namespace

bool isGraphXml(Line code) {
    static const TextPattern root(R"(<graphml\b|<SEARCH>\s*<)");
    return code.text.starts_with('<') && root.isIn(code.text);
}

void readGraphXml(Line code, Builder& builder) {
    XmlWalker xml(code);
    AttributedGraph graph;
    xml.read([&](const std::string& root) {
        if (root == "graphml")
            GraphMlReader(xml, graph).read();
        else if (root == "search")
            readAispace(xml, graph);
        else
            refuseLine(xml.line(), say("This XML is neither GraphML nor a file of AIspace."));
    });
    graph.expectNodesDescribed();
    graph.addTo(builder);
}

} // namespace statewalk::graph
