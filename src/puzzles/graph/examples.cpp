#include "puzzles/graph/examples.h"

#include "text/message.h"

namespace statewalk::graph {
namespace {

/// The road lengths, and the straight-line distances to Bucharest, are the figures of Russell and
/// Norvig's "Artificial Intelligence: A Modern Approach". The positions are ours.
constexpr auto romania = R"(node,estimate,x,y,role
Arad,366,15,245,start
Bucharest,0,680,655,goal
Craiova,160,385,775,
Drobeta,242,140,785,
Eforie,161,935,750,
Fagaras,176,490,260,
Giurgiu,77,625,785,
Hirsova,151,935,585,
Iasi,226,815,165,
Lugoj,244,160,520,
Mehadia,241,140,655,
Neamt,234,650,65,
Oradea,380,215,0,
Pitesti,100,510,545,
Rimnicu Vilcea,193,340,405,
Sibiu,253,270,260,
Timisoara,329,30,395,
Urziceni,80,760,505,
Vaslui,199,870,330,
Zerind,374,60,105,

from,to,cost
Arad,Zerind,75
Arad,Sibiu,140
Arad,Timisoara,118
Zerind,Oradea,71
Oradea,Sibiu,151
Timisoara,Lugoj,111
Lugoj,Mehadia,70
Mehadia,Drobeta,75
Drobeta,Craiova,120
Craiova,Rimnicu Vilcea,146
Craiova,Pitesti,138
Sibiu,Fagaras,99
Sibiu,Rimnicu Vilcea,80
Rimnicu Vilcea,Pitesti,97
Fagaras,Bucharest,211
Pitesti,Bucharest,101
Bucharest,Giurgiu,90
Bucharest,Urziceni,85
Urziceni,Hirsova,98
Hirsova,Eforie,86
Urziceni,Vaslui,142
Vaslui,Iasi,92
Iasi,Neamt,87
)";

/// The marsh looks nearest to the castle, but the way on from it is slow.
constexpr auto greedyMisled = R"(node,estimate,x,y,role
Home,8,0,220,start
Marsh,3,380,220,
Lane,7,130,40,
Bridge,4,480,20,
Farm,9,200,390,
Castle,0,660,220,goal

from,to,cost
Home,Marsh,5
Home,Lane,3
Home,Farm,2
Farm,Marsh,6
Marsh,Castle,12
Lane,Bridge,4
Bridge,Castle,4
)";

/// The exit is two doors away, but the first door listed leads down through all the cellars.
constexpr auto depthFirstLost = R"(node,x,y,role
Hall,0,0,start
Stairs,0,150,
Cellar,0,300,
Vault,210,420,
Crypt,210,200,
Tunnel,420,300,
Cave,630,420,
Well,630,190,
Porch,315,0,
Exit,630,0,goal

from,to,cost
Hall,Stairs,1
Stairs,Cellar,1
Cellar,Crypt,1
Cellar,Vault,1
Vault,Tunnel,1
Tunnel,Cave,1
Cave,Well,1
Well,Exit,1
Hall,Porch,1
Porch,Exit,1
)";

/// No estimate is too high, but from A to C the estimate falls by more than the edge costs.
/// So A* first expands C by the dearer way, through B.
constexpr auto reopening = R"(node,estimate,x,y,role
S,2,0,160,start
A,6,200,0,
B,1,200,320,
C,1,400,160,
G,0,640,160,goal

from,to,cost,direction
S,A,1,one-way
S,B,2,one-way
A,C,1,one-way
B,C,2,one-way
C,G,6,one-way
)";

} // namespace

std::vector<Example> examples() {
    const auto on = [](const char* source) { return Setup{.kind = "graph", .source = source}; };
    return {{say("Russell and Norvig's Romania (4 moves)"), on(romania)},
            {say("Greedy search is misled (3 moves)"), on(greedyMisled)},
            {say("Depth-first search gets lost (2 moves)"), on(depthFirstLost)},
            {say("A* must explore a place twice (3 moves)"), on(reopening)}};
}

} // namespace statewalk::graph
