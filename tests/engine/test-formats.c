#include <glib/gstdio.h>
#include <math.h>
#include <string.h>

#include "engine/formats/icn-format.h"
#include "engine/topology/icn-topology.h"

/* A network is described as its names, and then its links: a-b, or a>b if it is one-way. A
 * latency other than 1 follows as /3, or as /3:5 if the way back differs. */
#define NUMBERED "0|1|2|3: 0-1 1-2 2-0 2-3"
#define NAMED "a|b|c: a-b b-c c-a"
#define SPACED "New York|Rome|Oslo: New York-Rome Rome-Oslo Oslo-New York"
#define GRID "0,0|0,1|2,1: 0,0-0,1 0,1-2,1"

#define YED(id, labels)                                                                            \
  "<node id='" id                                                                                  \
  "'><data key='g'><y:ShapeNode xmlns:y='http://www.yworks.com/xml/graphml'>" labels               \
  "</y:ShapeNode></data></node>"
#define GRAPHML(keys, edges, body)                                                                 \
  "<graphml xmlns='http://graphml.graphdrawing.org/xmlns'>" keys "<graph edgedefault='" edges      \
  "'>\n" body "</graph></graphml>\n"
#define KEY(id, name, type)                                                                        \
  "<key id='" id "' for='node' attr.name='" name "' attr.type='" type "'/>"
#define ANY_KEY(id, attributes) "<key id='" id "' " attributes "/>"
#define DATA(key, value) "<data key='" key "'>" value "</data>"
#define EDGE_WITH(from, to, data) "<edge source='" from "' target='" to "'>" data "</edge>"
#define YED_DATA(inside)                                                                           \
  DATA ("g", "<y:Shape xmlns:y='http://www.yworks.com/xml/graphml'>" inside "</y:Shape>")
#define YED_EDGE(from, to, source, target)                                                         \
  EDGE_WITH (from, to, YED_DATA ("<y:Arrows source='" source "' target='" target "'/>"))
#define NODES "<node id='a'/><node id='b'/><node id='c'/>\n"
#define EDGE(from, to) "<edge source='" from "' target='" to "'/>"

#define GML_NODES "node [ id 0 ] node [ id 1 ] node [ id 2 ] "
#define GML_EDGE(from, to) " edge [ source " #from " target " #to " ] "

typedef struct
{
  const char *name; /* of the case, and of its file */
  const char *text;
  const char *network; /* or NULL if it is refused */
  const char *words;   /* a pattern for the error or the notes; NULL for no notes */
} Case;

/* clang-format off */
static const Case cases[] = {
  { "clean.edges", "0 1\n1 2\n2 0\n2 3\n", NUMBERED, NULL },
  { "no-extension", "0 1\n1 2\n2 0\n2 3", NUMBERED, NULL },
  { "windows.CSV", "\xef\xbb\xbf" "0,1\r\n1,2\r\n,,\r\n2,0,,\r\n\r\n2,3\r\n", NUMBERED, NULL },
  { "typed.txt", "  0   1\n1,\t2\n2;0;\n2\t\t3  \n", NUMBERED, NULL },
  { "comments.edges", "# a, b\n% c\n0 1 # d; e\n// f\n1 2\n2 0\n2 3\n", NUMBERED, NULL },
  { "declared.csv", "sep=;\n\"0\";\"1\"\n1;2\n\"\";\"\"\n2;0\n2;3\n", NUMBERED, NULL },
  { "arrows.txt", "0 -- 1\n1 - 2\n2 <-> 0\n2 -- 3;\n", NUMBERED, NULL },
  { "one-way.txt", "a -> b\nb → c\nc\t->\ta\n", "a|b|c: a>b b>c c>a", "3 links are one-way*" },
  { "mixed-arrows.txt", "0 -> 1\n1 -> 0\n1 -- 2\n2 -> 0\n", "0|1|2: 0-1 1-2 2>0", "1 pair*joined*1 link is one-way*" },
  { "both-arrows.txt", "0 -> 1\n1 -> 0\n", "0|1: 0-1", "1 pair*joined into a two-way link." },
  { "one-column.csv", "\"0 1\"\n\"1 2\"\n\"2 0\"\n", NULL, "*:1: A link needs two nodes*" },
  { "loops.edges", "0 0\n1 1\n", "0|1:", "2 self-loops were dropped*" },
  { "floats.csv", "0.0,1.0\n1.0,2.0\n2.0,0.0\n2.0,3.0\n", NUMBERED, NULL },
  { "numpy.txt", "0.0e+00 1.0e+00\n1.0e+00 2.0e+00\n2 0\n2 3\n", NUMBERED, NULL },
  { "accents.txt", "a \xc3\xb6\no\xcc\x88 c\n", "a|ö|c: a-ö ö-c", NULL },
  { "tabs-and-spaces.txt", "a\tb\nb c\nc\ta\n", NAMED, NULL },
  { "spaces.tsv", "New York\tRome\nRome\t\tOslo\nOslo\tNew York\n", SPACED, NULL },
  { "networkx.edges", "0 1 {'a': 1, 'b': 2}\n1 2 {}\n2 0 {}\n2 3 {}\n", NUMBERED, "*in braces*" },
  { "timed.csv", "from,Latency_Cycles,to\na,3,b\nb,,c\nc,1,a\n", "a|b|c: a-b/3 b-c c-a", "Line 1 was read as the header." },
  { "untimely.csv", "from,to,latency_cycles\na,b,3\nb,c,fast\n", NULL, "*:3: “fast” is not a latency*" },
  { "weights.tsv", "0\t1\t5\n1\t2\t1\n2\t0\t7\n2\t3\t1\n", NUMBERED, "Column 3 was ignored*" },
  { "decimal-commas.txt", "0 1 0,5\n1 2 1,5\n2 0 2\n2 3 1\n", NUMBERED, "Column 3*" },
  { "title.csv", "Lab 2, by me,\n,,\nSOURCE,Target\n0,1\n1,2\n2,0\n2,3\n", NUMBERED, "Line 1 was skipped*Line 3 was read as the header." },
  { "foreign-header.csv", "Von;Nach\n0;1\n1;2\n2;0\n2;3\n", NUMBERED, "Line 1 was skipped*" },
  { "indented.csv", ",0,1\n,1,2\n,2,0\n,2,3\n", NUMBERED, NULL },
  { "row-numbers.csv", ",to,from\n0,b,a\n1,c,b\n2,a,c\n", NAMED, "*header*Column 1 was*" },
  { "joined.csv", "src,dst\na,b\nsrc,dst\nb,c\nc,a\n", NAMED, "*repeated*" },
  { "weak-header.csv", "Node 1,Node 2\na,b\nb,c\nc,a\n", NAMED, "Line 1 was read*" },
  { "markdown.txt", "| u | v |\n|---|---|\n| a | b |\n| b | c |\n| c | a |\n", NAMED, "Line 1 was read*" },
  { "sentence.txt", "Links from lab to office\na b\nb c\nc a\n", NAMED, "Line 1 was skipped*" },
  { "spaces.csv", "New York, Rome\nRome, Oslo\nOslo, New York\n", SPACED, NULL },
  { "quoted.txt", "“New York” Rome\nRome\xc2\xa0Oslo\n'Oslo' \"New York\"\n", SPACED, NULL },
  { "hashes.csv", "sw #1,sw #2 # up\n", "sw #1|sw #2: sw #1-sw #2", NULL },
  { "like-a-header.txt", "node1 node2\nnode2 node3\n", "node1|node2|node3: node1-node2 node2-node3", NULL },
  { "flow.txt", "source sink\nsource a\n", "source|sink|a: source-sink source-a", NULL },
  { "gaps.edges", "50000000 10\n10 9\n", "9|10|50000000: 50000000-10 10-9", NULL },
  { "parallel.edges", "0 1\n0 1\n1 1\n", "0|1: 0-1 0-1", "1 self-loop was dropped*“1”*" },
  { "both-ends.edges", "0 1\n1 0\n", "0|1: 0-1", "1 link is listed from both ends*one cable*" },
  { "apart.edges", "a b\nc d\n", "a|b|c|d: a-b c-d", "*not connected*2 parts*" },
  { "grid.edges", "0,0 0,1\n0,1 2,1\n", GRID, NULL },
  { "grid.csv", "\"0,0\",\"0,1\"\n\"0,1\",\"2,1\"\n", GRID, NULL },
  { "grid.tsv", "0,0\t0,1\n0,1\t2,1\n", GRID, NULL },

  { "empty.edges", "# nothing\n", NULL, "*empty.edges: There are no links*" },
  { "lab.icn.txt", "# Lab\n[scenario]\nformat=1\n", NULL, "*:2: *scenario*.icn." },
  { "one-node.edges", "0 0\n", NULL, "*at least two nodes*" },
  { "short.edges", "0 1\n\n2\n", NULL, "*short.edges:3: *column 2 is empty*" },
  { "hole.tsv", "a\tb\t1\nb\t\t5\n", NULL, "*:2: *column 2 is empty*" },
  { "unquoted.txt", "Rome Oslo\nOslo New York\n", NULL, "*:2: *in quotes*" },
  { "open-quote.csv", "a,b\n\"b,c\n", NULL, "*:2: *not closed*" },
  { "case.txt", "a b\nB c\n", NULL, "*:2: “B” and the earlier “b”*" },
  { "zeros.txt", "0 1\n01 2\n", NULL, "*:2: “01” and the earlier “1”*" },
  { "maybe-header.csv", "Von,Nach\nRome,Oslo\nOslo,Bern\n", NULL, "*:1: *may be a heading*" },
  { "late-header.csv", "0,1\nfrom,to\n1,2\n2,0\n", NULL, "*:1: *above the header*" },
  { "total.csv", "0,1\n1,2\n2,0\nTotal,3\n", NULL, "*:4: *“Total”*" },
  { "counts.txt", "3 3\n0 1\n1 2\n2 0\n", NULL, "*:1: *numbers of nodes and of links*" },
  { "neighbours.txt", "0 1 3\n1 0 2\n2 1 3\n3 2 0\n", NULL, "*:1: *weights or more nodes*" },
  { "colons.txt", "0: 1\n1: 0\n", NULL, "*:1: “0:”*" },
  { "matrix.csv", "0,1,1\n1,0,1\n1,1,0\n", NULL, "*:1: *adjacency matrix*" },
  { "numbered-rows.csv", "1,a,b\n2,b,a\n", NULL, "*:1: *weights or more nodes*" },
  { "all-numbers.csv", "Nr,Von,Nach\n1,0,1\n2,1,7\n3,7,0\n", NULL, "*:2: *weights or more nodes*" },
  { "formula.csv", "0,1\n#REF!,2\n1,2\n", NULL, "*:2: “#REF!”*" },
  { "lone-name.tsv", "Rome\tSan Jose\nNew York\t\nOslo\tRome\n", NULL, "*:2: *column 2 is empty*" },
  { "half-grid.edges", "0,0 0,1\n0,1 7\n", NULL, "*:2: *position*" },
  { "control.edges", "a b\nb c\x01\n", NULL, "*:2: *control character*" },
  { "latin.edges", "a b\nb K\xf6ln\n", NULL, "*:2: *UTF-8*" },
  { "anynet.edges", "router 0 node 0\nrouter 0 router 1\n", NULL, "*:1: *anynet*" },
  { "booksim", "// mesh\ntopology = mesh;\nk = 4;\n", NULL, "*BookSim*whole scenario*" },
  { "dot.csv", "graph g {\n0 -- 1\n}\n", NULL, "*:1: *DOT*" },
  { "unread.gexf", "0 1\n", NULL, "*“.gexf”*" },
  { "declared.edges", "#icn routers=c, b, a, d\na b\nb e {'icn_one_way': True}\n", "c|b|a|d|e: a-b b>e", "*one-way*3 parts." },
  { "declared-twice.edges", "\n#icn routers=a, a\na b\n", NULL, "*:2: routers: *already*" },
  { "slow.edges", "a b\nb c {'latency_cycles': 1.5}\n", NULL, "*:2: “1.5” is not a latency*" },

  { "clean.dot", "graph { 0 -- 1 -- 2 -- 0; 2 -- 3 }", NUMBERED, NULL },
  { "windows.GV", "\xef\xbb\xbf/* Lab */\r\n\r\nGRAPH G\r\n{\r\n\t0--1\r\n# x\r\n1 -- 2 // y\r\n2--{0 3}\r\n}\r\n\r\n", NUMBERED, NULL },
  { "dot.txt", "// Lab\ngraph g {\n0 -- 1\n}\n", "0|1: 0-1", NULL },
  { "ports.dot", "graph {\n\"é 1\" [rack=\"3\" os=\"x\"]\n\"l-a\":\"p1\" -- \"é 1\":\"p1\"\n\"l-a\":p2 -- \"é 1\":p2\n\"l-a\":p3 -- \"l-a\":p4 }",
    "é 1|l-a: l-a-é 1 l-a-é 1", "*ports were left out*left out: os, rack. 1 self-loop*" },
  { "directed.dot", "digraph { a -> b -> a; b -> c; c -> d [dir=both]; a -> d [dir=back]; e }", "a|b|c|d|e: a-b b>c c-d d>a", "1 pair*2 links are one-way*2 parts." },
  { "strict.dot", "strict graph { a -- b; b -- a }", "a|b: a-b", "*strict*" },
  { "labels.dot", "graph { node [label=R]; 1 [label=\"x\\n\\N\"]; 2 [label=<<b>y</b>>]; 3 [shape=record, label=\"{a|b}\"]; subgraph cluster { 1 -- 2 } 3 -- 4 -- 1 }",
    "x 1|2|3|4: x 1-2 3-4 4-x 1", NULL },
  { "grid.dot", "graph { \"0,0\" [pos=\"0,0!\"]; \"0,1\" [pos=\"0,1\"]; \"2,1\" [pos=\"2,1,7\"]; \"0,0\" -- \"0,1\" -- \"2,1\" }", GRID, NULL },
  { "negative.dot", "graph { -1 -- \"a-1\" } // b-1", "-1|a-1: -1-a-1", NULL },
  { "pasted.dot", "graph {\n\xc2\xa0\xc2\xa0" "a\xc2\xa0--\xc2\xa0" "b -- c\xc2\xa0-- a }", NAMED, NULL },
  { "curly.dot", "graph {\nRome -- “New York” }", NULL, "*:2: *straight*" },
  { "empty.dot", "// nothing\n", NULL, "*no “graph {”*" },
  { "list.dot", "0 1\n", NULL, "*:1: *DOT*" },
  { "arrow.dot", "graph {\na -- b\nb -> c\n}\n", NULL, "*:3: *-> in a “digraph”." },
  { "open-quote.dot", "graph {\na -- \"b\n}\n", NULL, "*:2: *quote*" },
  { "open-comment.dot", "graph {\na -- b /* c\n}\n", NULL, "*comment*" },
  { "cut.dot", "graph {\na -- b\n", NULL, "*:2: *cut short*" },
  { "hyphen.dot", "graph {\na -- leaf-b\n}", NULL, "*:2: *double quotes*" },
  { "hyphen-digit.dot", "graph {\n\na -- leaf-1\n}", NULL, "*:3: *double quotes*" },
  { "digit-first.dot", "graph {\na -- 1b\n}", NULL, "*:2: *'1b'*" },
  { "two.dot", "graph { a -- b }\n\ngraph {\nc -- d }", NULL, "*:3: *second graph*" },
  { "two-in-a-line.dot", "graph { a -- b } graph { c -- d }", NULL, "*:1: *second graph*" },
  { "trailing.dot", "graph {\na -- b\n} junk\n", NULL, "*:3: *'junk'*" },
  { "long-name.dot", "graph {\na -- \"b\nc\"\nd -- ;\n}\n", NULL, "*:4: *';'*" },
  { "slow.dot", "graph {\na -- b [latency_cycles=10]\na -- c [latency_cycles=1001] }", NULL, "*:3: *“1001” is not a latency*" },
  { "role.dot", "graph {\na [icn_role=host]\na -- b }", NULL, "*:2: icn_role: *" },
  { "two-homes.dot", "graph { s -- t; node [icn_role=terminal]; a -- s; a -- t; b -- t }", NULL, "*“a”: It has two links*" },
  { "homeless.dot", "graph { s; node [icn_role=terminal]; a -- s; b }", NULL, "*“b”: It needs a link*" },
  { "back-to-back.dot", "graph { s; node [icn_role=terminal]; a -- b }", NULL, "*“a”: It is linked to another terminal*" },

  { "clean.gml", "graph [ node [ id 7 label \"a\" ] node [ id 3 label \"b\" ] node [ id 4 label \"c\" ]\n" GML_EDGE (7, 3) GML_EDGE (3, 4) "]", "a|b|c: a-b b-c", NULL },
  { "windows.GML", "\xef\xbb\xbf" "Creator \"x [\"\r\n  # note\r\n\r\nGraph\r\n[\r\nNODE [ID 10]\r\nNode\t[ Id 9 ]\r\nEDGE [SOURCE 9 Target 10]\r\n]", "9|10: 10-9", NULL },
  { "gml.txt", "graph [\nnode [ id 0 ] node [ id 1 ]" GML_EDGE (0, 1) "]", "0|1: 0-1", NULL },
  { "parallel.gml", "graph [ multigraph 1 node [ id 0 label \"K&#246;ln &#x26; &quot;#1\" ] node [ id 1 label \"Łódź\" city 1 ] node [ id 2 ]" GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 2) "]",
    "Köln & \"#1|Łódź|2: Köln & \"#1-Łódź Köln & \"#1-Łódź", "*left out: city. 1 self-loop*2 parts." },
  { "directed.gml", "graph [ directed 1 node [ id 0 ] node [ id 1 ] node [ id 2 ]" GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 1) "]", "0|1|2: 0-1 2>1", "1 pair*1 link is one-way*" },
  { "grid.gml", "graph [ node [ id 0 label \"0,0\" graphics [ x 0 y 0 ] ] node [ id 1 graphics [ x 0.0 y 1 ] label \"0,1\" ] node [ id 2 label \"2,1\" x 2 y 1 ]" GML_EDGE (0, 1) GML_EDGE (1, 2) "]", GRID, NULL },
  { "igraph.gml", "graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 icnoneway 1 ] edge [ source 1 target 0 icnoneway 1 ] ]", "0|1: 0>1 1>0", "2 links are one-way*" },
  { "pasted.gml", "graph\xc2\xa0[ node [ id\xc2\xa0" "0 ] node [ id 1 ]" GML_EDGE (0, 1) "]", "0|1: 0-1", NULL },
  { "list.gml", "0 1\n", NULL, "*not inside “graph [*" },
  { "cut.gml", "graph [\nnode [ id 0 ]", NULL, "*:2: *cut short*" },
  { "open-quote.gml", "graph [\nnode [ id 0 label \"a ]\n]", NULL, "*:2: *not closed*" },
  { "twice.gml", "graph [\nnode [ id 0 ]\nnode [ id 0 ] ]", NULL, "*:3: *same id as an earlier node*" },
  { "stranger.gml", "graph [\nnode [ id 0 ] node [ id 1 ]\n\n" GML_EDGE (0, 2) "]", NULL, "*:4: *“2”, but no node*" },
  { "semicolon.gml", "graph [\nnode [ id 0 ];\n]", NULL, "*:2: *only inside straight double quotes." },
  { "no-value.gml", "graph [\nnode [ id ] ]", NULL, "*:2: *“id” needs a value*" },
  { "two.gml", "graph [ ]\ngraph [ ]", NULL, "*:2: *second graph*" },
  { "graphml.txt", GRAPHML ("", "undirected", NODES EDGE ("a", "b") EDGE ("b", "c")), "a|b|c: a-b b-c", NULL },
  { "unread.cfg", "0 1\n", NULL, "*BookSim*" },
  { "unread.json", "0 1\n", NULL, "*“.json”*" },

  { "plain.GraphML", GRAPHML ("", "undirected", NODES EDGE ("a", "b") EDGE ("b", "a")), "a|b|c: a-b a-b", "*not connected*" },
  { "directed.graphml", GRAPHML ("", "directed", NODES EDGE ("a", "b") EDGE ("a", "b") EDGE ("b", "a") EDGE ("c", "b") EDGE ("c", "c")), "a|b|c: a-b a>b c>b", "1 self-loop*1 pair*2 links are one-way*" },
  { "mixed.graphml", GRAPHML ("", "undirected", "<edge target='a' source='b' directed='true'/>" NODES EDGE ("b", "c")), "a|b|c: b>a b-c", "1 link is one-way*" },
  { "labels.graphml", GRAPHML (KEY ("k", "Label", "string") KEY ("i", "id", "int"), "undirected", "<node id='a'><data key='k'> R\nS </data></node><node id='b'><data key='k'>R S</data></node><node id='c&amp;d'/>" EDGE ("a", "b") EDGE ("b", "c&amp;d")), "R S|R S (2)|c&d: R S-R S (2) R S (2)-c&d", "1 node had the same name as another*" },
  { "yed.graphml", GRAPHML ("<key for='node' id='g' yfiles.type='nodegraphics'/>", "undirected", YED ("n0", "<y:NodeLabel/><y:NodeLabel>R &amp; S<y:LabelModel> </y:LabelModel></y:NodeLabel><y:NodeLabel>x</y:NodeLabel>") YED ("n1", "<y:NodeLabel> </y:NodeLabel>") YED ("n2", "<y:NodeLabel>Köln</y:NodeLabel>") EDGE ("n0", "n1") EDGE ("n1", "n2")), "R & S|n1|Köln: R & S-n1 n1-Köln", NULL },
  { "numbers.graphml", "<graphml><graph><node id='10'/><node id='9'/>" EDGE ("10", "9") "</graph></graphml>", "9|10: 10-9", NULL },
  { "latin.graphml", "<?xml version='1.0' encoding='ISO-8859-1'?>" GRAPHML ("", "undirected", "<node id='\xf6'/><node id='b'/>" EDGE ("\xf6", "b")), "ö|b: ö-b", NULL },
  { "half-placed.graphml", GRAPHML (KEY ("x", "x", "int") KEY ("y", "y", "int"), "undirected", "<node id='a'><data key='x'>1</data><data key='y'>2</data></node><node id='b'/>" EDGE ("a", "b")), "a|b: a-b", NULL },

  { "empty.graphml", "", NULL, "*no <graph>*" },
  { "cut.graphml", "<graphml><graph>\n" NODES, NULL, "*cut short*" },
  { "broken.graphml", GRAPHML ("", "directed", NODES "<node id=d/>"), NULL, "*:3: *well-formed*" },
  { "other.xml", "<svg/>", NULL, "*:1: *begins with <svg>*" },
  { "stranger.graphml", GRAPHML ("", "directed", NODES EDGE ("a", "B")), NULL, "*:3: *“B”*" },
  { "twice.graphml", GRAPHML ("", "directed", NODES "<node id='a'/>"), NULL, "*:3: *earlier*" },
  { "nested.graphml", GRAPHML ("", "directed", "<node id='g'><graph>" NODES "</graph></node>" EDGE ("a", "g")), NULL, "*:2: *Ungroup*" },
  { "two.graphml", GRAPHML ("", "directed", NODES "</graph><graph>"), NULL, "*:3: *second graph*" },
  { "hyperedge.graphml", GRAPHML ("", "directed", NODES "<hyperedge/>"), NULL, "*:3: <hyperedge>*" },
  { "bad-number.graphml", GRAPHML (KEY ("x", "x", "double"), "directed", NODES "<node id='d'><data key='x'>east</data></node>"), NULL, "*bad-number.graphml:3: “east” is not a number*" },

  /* Links that are listed from both ends. */
  { "neighbours.csv", "a,b\na,c\nb,a\nb,c\nc,a\nc,b\n", "a|b|c: a-b a-c b-c", "3 links are listed from both ends*" },
  { "doubled-both-ends.edges", "0 1\n0 1\n1 0\n1 0\n1 2\n2 1\n", "0|1|2: 0-1 0-1 1-2", "3 links are*" },
  { "one-line-short.edges", "0 1\n0 3\n1 0\n1 2\n2 1\n2 3\n3 2\n", "0|1|2|3: 0-1 0-3 1-2 2-3", "3 links are*one cable*" },
  { "some-parallel.edges", "0 1\n1 0\n1 2\n", "0|1|2: 0-1 1-0 1-2", "*two parallel cables." },
  { "declared-parallel.edges", "#icn routers=a, b\na b\nb a\n", "a|b: a-b b-a", NULL },
  { "parallel-arrows.txt", "a -> b\nb -> a\nb -> a\na -> b\n", "a|b: a-b b-a", "2 pairs*" },
  { "uneven.csv", "from,to,latency_cycles\na,b,3\nb,a,5\n", "a|b: a-b/3:5", "*one cable*" },
  { "both-ends.dot", "graph { a -- {b c}; b -- {a c}; c -- {a b} }", "a|b|c: a-b a-c b-c", "3 links are*" },
  { "both-ports.dot", "graph { a:1 -- b:1; b:2 -- a:2; b:1 -- a:1 }", "a|b: a-b b-a", "*ports*1 edge was left out*" },
  { "own.dot", "graph { node [icn_role=\"node\"]; a -- b -- a; b -- c -- b }", "a|b|c: a-b b-a b-c c-b", NULL },
  { "both-ends.gml", "graph [ " GML_NODES GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 1) GML_EDGE (1, 2) "]", "0|1|2: 0-1 1-2", "2 links are*" },
  { "multigraph.gml", "graph [ multigraph 1 " GML_NODES GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 1) GML_EDGE (1, 2) "]", "0|1|2: 0-1 0-1 1-2 1-2", NULL },

  /* Other columns with a meaning. */
  { "cables.csv", "from,to,Cables\na,b,2\nb,c,\nc,a,0\n", "a|b|c: a-b a-b b-c", "*header." },
  { "half-cable.csv", "from,to,cables\na,b,1.5\n", NULL, "*:2: “1.5” is not a number of cables*" },
  { "gephi.csv", "Source,Target,Type\na,b,Directed\nb,c,Undirected\n", "a|b|c: a>b b-c", "*header. 1 link is one-way*" },
  { "media.csv", "Source,Target,Type\na,b,copper\n", "a|b: a-b", "*Column 3 was ignored*" },

  /* The names of latencies. */
  { "latency.csv", "source,target,latency\na,b,3\nb,c,4\n", "a|b|c: a-b/3 b-c/4", "*read as cycles." },
  { "latency-words.csv", "source,target,Latency Cycles\na,b,3\nb,c,4 cycles\n", "a|b|c: a-b/3 b-c/4", "*header." },
  { "delay.tsv", "from\tto\tlatency\tLink delay (cycles)\na\tb\t0.5\t3\n", "a|b: a-b/3", "*Column 3 was ignored*" },
  { "unit-apart.txt", "from to latency (cycles) cost\na b 3 9\n", "a|b: a-b/3", "*Column 4 was ignored*" },
  { "other-unit-apart.txt", "from to latency (ms)\na b 3\n", "a|b: a-b", "*latencies were left out, because they are in units of time*" },
  { "other-unit.csv", "from,to,latency_ns\na,b,3\n", "a|b: a-b", "*latencies were left out, because they are in units of time*" },
  { "times.csv", "from,to,latency\na,b,3\nb,c,2 ms\n", "a|b|c: a-b b-c", "*latencies were left out. “2 ms”*" },
  { "own-headings.csv", "a,b,latency\n0,1,2\n1,2,3\n2,0,1\n", "0|1|2: 0-1/2 1-2/3 2-0", "*read as cycles." },
  { "chinese.csv", "起点,终点,延迟（周期）\n甲,乙,2\n乙,丙,3\n", "甲|乙|丙: 甲-乙/2 乙-丙/3", "*header." },
  { "commented.txt", "# src dst latency\n0 1 2\n1 2 3\n2 0 1\n", "0|1|2: 0-1/2 1-2/3 2-0", "*read as cycles." },
  { "latency.edges", "a b {'latency': 3}\n", "a|b: a-b/3", "*read as cycles." },
  { "seconds.edges", "a b {'delay': 3}\nb c {'delay': 0.002}\n", "a|b|c: a-b b-c", "*latencies were left out*" },
  { "latency.dot", "graph { a -- b [latency=3] }", "a|b: a-b/3", "*read as cycles." },
  { "fractions.csv", "from,to,latency\na,b,3\nb,c,2.5\n", NULL, "*:3: “2.5” is not a latency*“latency_ns”*" },

  { "spelt-unit.csv", "from,to,Latency (nanoseconds)\na,b,3\n", "a|b: a-b", "*latencies were left out, because they are in units of time*" },
  { "propagation.csv", "from,to,Propagation delay in milliseconds\na,b,3\n", "a|b: a-b", "*because they are in units of time*" },
  { "spelt-cell.csv", "from,to,latency\na,b,3 microseconds\n", "a|b: a-b", "*latencies were left out*" },
  { "nested.edges", "a b {'old': {'latency': 9}, 'note': 'x, latency: 8', 'latency': 2}\n", "a|b: a-b/2", "*read as cycles." },
  { "numpy.edges", "a b {'latency_cycles': np.int64(2)}\n", "a|b: a-b/2", NULL },
  { "igraph.dot", "graph { a -- b [latency_cycles=NaN]; b -- NaN [latency_cycles=3] }", "a|b|NaN: a-b b-NaN/3", NULL },
  { "bare-ids.gml", "graph [ node [ id a label A ] node [ id b label B ] edge [ source a target b ] ]", "A|B: A-B", NULL },

  /* Headings that do not line up with the columns. */
  { "two-words.txt", "Source Node  Target Node  Latency\n0 1 2\n1 2 3\n", "0|1|2: 0-1/2 1-2/3", "*read as cycles." },
  { "node-a.txt", "Node A  Node B  Link latency in cycles\n0 1 2\n1 2 3\n", "0|1|2: 0-1/2 1-2/3", "*header." },
  { "link-id.txt", "Link ID  Source  Target  Latency Cycles\n7 0 1 2\n8 1 2 3\n", "0|1|2: 0-1/2 1-2/3", "*Column 1 was ignored*" },
  { "bare-unit.txt", "source target latency ns\na b 300\n", "a|b: a-b", "*because they are in units of time*" },
  { "unknown-words.txt", "source target line speed latency\na b 100 3\n", NULL, "*:1: *more words than the rows have columns*" },
  { "empty-last.txt", "source target latency_cycles remark\na b 3\n", "a|b: a-b/3", "*header." },
  { "pandas.txt", " source target latency\n0 0 1 2\n1 0 4 3\n3 1 4 4\n", NULL, "*:1: *row numbers*" },
  { "r.txt", "\"from\" \"to\"\n\"x\" \"a\" \"b\"\n\"y\" \"b\" \"a\"\n", NULL, "*:2: *more columns than the header*" },
  { "comma-in-name.csv", "source,target\nWashington, DC,Boston\nBoston,Austin\n", NULL, "*:2: *more columns than the header*" },
  { "unheaded-weight.txt", "source target\n0 1 5\n1 2 5\n2 0 7\n2 3 1\n", NUMBERED, "*Column 3 was ignored*" },
  { "unnamed-columns.csv", "0,1\na,b\nb,c\nc,a\n", NULL, "*:1: *may be a heading*" },
  { "chain.txt", "a -> b -> c -> a\nc -> d\n", NULL, "*:1: *one link per line*" },
  { "nodes.tsv", "Node 1\tNode 2\na\tb\nb\tc\nc\ta\n", NAMED, "Line 1 was read*" },
  { "nodes.txt", "Node 1 Node 2\na b\nb c\nc a\n", NAMED, "Line 1 was read*" },
  { "routers.tsv", "Router 1\tRouter 2\nRouter 2\tRouter 3\n", "Router 1|Router 2|Router 3: Router 1-Router 2 Router 2-Router 3", NULL },
  { "hyphens.txt", "a-b\nb-c\n", NULL, "*:1: *has one column*" },
  { "wide-commas.txt", "0，1\n1，2\n", NULL, "*:1: *has one column*" },

  /* Commas in names, and spaces in names. */
  { "rocketfuel.txt", "Ayr,+UK1 Bath,+UK2 3\nBath,+UK2 Cork3 2.5\nCork3 Deal4 1\n", "Ayr,+UK1|Bath,+UK2|Cork3|Deal4: Ayr,+UK1-Bath,+UK2 Bath,+UK2-Cork3 Cork3-Deal4", "Column 3*" },
  { "countries.txt", "Rome,IT Oslo,NO\nOslo,NO Bern,CH\n", "Rome,IT|Oslo,NO|Bern,CH: Rome,IT-Oslo,NO Oslo,NO-Bern,CH", NULL },
  { "star.csv", "New York,Rome\nNew York,Oslo\n", "New York|Rome|Oslo: New York-Rome New York-Oslo", NULL },
  { "switches.csv", "sw 1,sw 2\nsw 1,sw 3\n", "sw 1|sw 2|sw 3: sw 1-sw 2 sw 1-sw 3", NULL },
  { "resaved.csv", "\"#icn routers=b\";\" \"\"Le Mans\"\"\";\" a\"\n\"a\";\"Le Mans\";\n\"a\";\"b\";\n", "b|Le Mans|a: a-Le Mans a-b", NULL },
  { "resaved.tsv", "#icn routers=b\t a\t\na\tb\n", "b|a: a-b", NULL },
  { "one-cell.csv", "\"#icn routers=\"\"a,=b\"\", c\",,\n\"a,=b\",c,\n", "a,=b|c: a,=b-c", NULL },

  /* Tables that are not edge lists, and edge lists that resemble them. */
  { "flows.txt", "% from to rate\n0 3 0.5\n3 7 0.01\n", NULL, "*:2: *Noxim traffic table*" },
  { "bare-flows.txt", "0 1 0.02\n1 2 0.01\n2 0 0.05\n", NULL, "*:1: *Noxim traffic table*" },
  { "bursts.txt", "0 1 0.5 0.5 0 100 200\n1 2 0.3 0.3 0 50 200\n", NULL, "*Noxim traffic table*" },
  { "no-rates.txt", "% src dst [pir]\n0 1\n1 2\n", NULL, "*Noxim traffic table*" },
  { "headed-flows.csv", "src,dst,pir\n0,1,0.1\n1,2,0.1\n", NULL, "*Noxim traffic table*" },
  { "random-weights.txt", "0 1 0.83\n1 2 0.07\n2 0 0.4\n2 3 0.66\n", NUMBERED, "Column 3*" },
  { "small-weights.txt", "source target weight\n0 1 0.03\n1 2 0.07\n2 0 0.04\n2 3 0.06\n", NUMBERED, "*Column 3*" },
  { "distances.txt", "0 1.5 2\n1.5 0 1\n2 1 0\n", NULL, "*:1: *adjacency matrix*" },
  { "named-matrix.csv", ",a,b,c\na,0,1,1\nb,1,0,1\nc,1,1,0\n", NULL, "*:2: *adjacency matrix*" },
  { "places.txt", "0 120 700\n1 250 310\n2 910 450\n", NULL, "*:1: Most rows share no node*" },
  { "curve.csv", "0.1,21.5\n0.2,23\n0.3,31.25\n", NULL, "*:1: Most rows share no node*" },
  { "settings.txt", "k 4\nn 2\nv 8\n", NULL, "*:1: Most rows share no node*" },
  { "spare-nodes.txt", "9 3\n0 1\n1 2\n2 0\n", NULL, "*:1: *numbers of nodes and of links*" },
  { "counted-weights.txt", "5 3\n0 1 0.5\n1 2 7\n2 3 1\n", NULL, "*:1: *numbers of nodes and of links*" },
  { "inet-cut.txt", "3 3\n0 10 70\n1 25 30\n2 90 45\n0 1 42\n", NULL, "*:1: *Inet*links as 3 and the file has 1." },
  { "inet-stranger.txt", "2 1\n0 10 70\n1 25 30\n0 2 42\n", NULL, "*:4: *“2”*" },
  { "inet-titled.txt", "My topology\n3 3\n0 10 70\n1 25 30\n2 90 45\n0 1 42\n", NULL, "*:2: *Inet*" },
  { "bare-rdma.txt", "4 2 3\n2 3\n0 2 25 1 0.0\n1 3 25 1 0.0\n2 3 25 1 0.0\n", NULL, "*:1: *numbers of nodes and of links*" },
  { "packets.csv", "cycle,src,dst\n0,0,1\n4,1,2\n", NULL, "*:1: The heading “cycle”*" },
  { "next-hops.txt", "0 1 1\n0 2 1\n1 0 0\n1 2 2\n2 0 1\n2 1 1\n", NULL, "*:1: *routing table*" },
  { "sif.txt", "a\tpp\tb\na\tpp\tc\n", NULL, "*:1: The third column may be a node*" },
  { "json.txt", "{\"links\": [[0, 1]]}\n", NULL, "*:1: *JSON*" },
  { "trivial.txt", "1 Ayr\n2 Bath\n#\n1 2\n", NULL, "*:1: *Trivial Graph Format*" },
  { "routes.txt", " 0 0->0 3 0->1,\n", NULL, "*Noxim routing table*" },
  { "rdma.txt", "3 1 2\n2\n0 2 25Gbps 1us 0\n1 2 25Gbps 1us 0\n", NULL, "*ns-3 RDMA*" },
  { "pods.topo", "Nodes 16\nTiers 2\nPodsize 16\n\nTier 0\nSwitch_Latency_ns 0\n", NULL, "*pods.topo:2: This looks like an htsim topology*" },
  { "pods.txt", "Nodes 16\nTiers 2\nPodsize 16\n", NULL, "*htsim topology*" },
  { "model.conf", "LPGROUPS\n{\n}\n", NULL, "*model.conf:1: This looks like a CODES configuration*" },
  { "platform.xml", "<?xml version='1.0'?>\n<platform version='4.1'/>\n", NULL, "*:2: This looks like a SimGrid platform*" },
  { "pajek.net", "*Vertices 2\n*Edges\n1 2\n", NULL, "*:1: This looks like a Pajek network*" },
  { "mesh.yaml", "mesh_dim_x: 4\nmesh_dim_y: 4\n", NULL, "*Noxim configuration*" },
  { "rings.yml", "topology: [ Ring ]\nnpus_count: [ 8 ]\n", NULL, "*ASTRA-sim network*" },
  { "server.conf", "listen 80\n", NULL, "*does not begin like any format*only because of its extension*" },

  /* What a drawing shows. */
  { "plain-lines.dot", "digraph { edge [arrowhead=none]; a -> b -> c -> a }", NAMED, NULL },
  { "arrows.dot", "digraph { a -> b [dir=both, arrowtail=none]; b -> c [dir=both, arrowhead=none]; c -> d [dir=back, arrowtail=none]; d -> a [arrowsize=0] }", "a|b|c|d: a>b c>b d-c d-a", "2 links are one-way*" },
  { "plain-pairs.dot", "digraph { edge [arrowhead=none]; a -> b -> a }", "a|b: a-b", "1 link is listed*" },
  { "invisible.dot", "graph { a -- b -- c; c -- a [style=\"dashed,invis\"]; x [style=invis]; x -- a [color=transparent] }", "a|b|c: a-b b-c", "2 edges were left out*1 node was left out*" },
  { "junction.dot", "graph { b [style=invis]; a -- b -- c }", "b|a|c: a-b b-c", NULL },
  { "entities.dot", "graph { a [label=\"K&ouml;ln &amp;lt;\"]; a -- \"Z&#252;rich\" }", "Köln &lt;|Zürich: Köln &lt;-Zürich", NULL },
  { "yed-arrows.graphml", GRAPHML ("", "directed", NODES "<node id='d'/>" YED_EDGE ("a", "b", "none", "none") YED_EDGE ("b", "c", "none", "standard") YED_EDGE ("c", "d", "delta", "none") YED_EDGE ("a", "d", "standard", "standard")), "a|b|c|d: a-b b>c d>c a-d", "2 links are one-way*" },
  { "groups.graphml", GRAPHML ("", "undirected", "<node id='rack'><graph>" NODES EDGE ("a", "b") "</graph></node>" EDGE ("b", "c")), "a|b|c: a-b b-c", "1 node was left out*" },
  { "yed.gml", "Creator \"yFiles\" graph [ directed 1 " GML_NODES "node [ id 3 isGroup 1 ] edge [ source 0 target 1 graphics [ fill \"#000000\" ] ] edge [ source 1 target 2 graphics [ targetArrow \"standard\" ] ] ]", "0|1|2: 0-1 1>2", "1 node was left out*1 link is one-way*" },

  /* Keys and values as other programs write them. */
  { "for-all.graphml", GRAPHML (ANY_KEY ("l", "for='all' attr.name='label'") ANY_KEY ("c", "attr.name='latency_cycles' attr.type='integer'"), "undirected", "<node id='a'>" DATA ("l", "Ayr") "</node><node id='b'/>" EDGE_WITH ("a", "b", DATA ("c", "7"))), "Ayr|b: Ayr-b/7", NULL },
  { "two-types.graphml", GRAPHML (ANY_KEY ("p", "for='edge' attr.name='latency_cycles' attr.type='double'") ANY_KEY ("q", "for='edge' attr.name='latency_cycles' attr.type='long'"), "undirected", NODES EDGE_WITH ("a", "b", DATA ("q", "3")) EDGE_WITH ("b", "c", DATA ("p", "4.0"))), "a|b|c: a-b/3 b-c/4", NULL },
  { "default.graphml", GRAPHML ("<key id='latency_cycles' for='edge'><default>5</default></key>", "undirected", NODES EDGE ("a", "b") EDGE_WITH ("b", "c", DATA ("latency_cycles", "<![CDATA[2]]>"))), "a|b|c: a-b/5 b-c/2", NULL },
  { "unused.graphml", GRAPHML (KEY ("r", "rack", "int") KEY ("s", "slots", "liststring"), "undirected", "<node id='a'>" DATA ("r", "east") DATA ("s", "[1, 2]") "</node><node id='b'/>" EDGE ("a", "b")), "a|b: a-b", "*left out: rack, slots." },
  { "reals.gml", "graph [ " GML_NODES "edge [ source 0 target 1 loss 1.E-06 cost +INF ] edge [ source 1 target 2 loss NAN latency_cycles 2.E+01 ] ]", "0|1|2: 0-1 1-2/20", "*left out: loss, cost." },
  { "word-ids.gml", "graph [ edge [ source \"a\" target \"b\" ] node [ id \"a\" ] node [ id \"b\" ] ]", "a|b: a-b", NULL },
  { "entities.gml", "graph [ node [ id 0 label \"K&ouml;ln\" ] node [ id 1 label \"AT&T &amp;amp; &nosuch;\" ]" GML_EDGE (0, 1) "]", "Köln|AT&T &amp; &nosuch;: Köln-AT&T &amp; &nosuch;", NULL },
};

/* With the key as-written. */
static const Case literal_cases[] = {
  { "both-ends.edges", "0 1\n1 0\n1 2\n2 1\n", "0|1|2: 0-1 1-0 1-2 2-1", NULL },
  { "flows.txt", "% from to rate\n0 3 0.5\n3 7 0.01\n", "0|3|7: 0-3 3-7", "Column 3*" },
  { "commas.txt", "a,b c,d\na,e f,g\nf,h a,b\n", "a|b c|e f|f|h a: a-b c a-e f f-h a", "Column 3*" },
  { "columns.csv", "from,to,type,cables\na,b,directed,2\n", "a|b: a-b", "*Columns 3, 4 were ignored*" },
  { "latency.csv", "from,to,latency\na,b,3\n", "a|b: a-b/3", "*read as cycles." },
  { "fractions.csv", "from,to,latency\na,b,3\nb,c,2.5\n", "a|b|c: a-b b-c", "*latencies were left out*" },
  { "inet.txt", "2 1\n0 10 70\n1 25 30\n0 1 42\n", "0|1|2|10|25: 2-1 0-10 1-25 0-1", "*Inet*" },
  { "drawn.dot", "digraph { x [style=invis]; a -> b [arrowhead=none]; b -> x [style=invis]; a -> x [dir=none] }", "x|a|b: a>b b>x a-x", "2 links are one-way*" },
  { "both-ports.dot", "graph { a:1 -- b:1; b:1 -- a:1 }", "a|b: a-b b-a", "*ports*" },
  { "yed.graphml", GRAPHML ("", "directed", NODES YED_EDGE ("a", "b", "none", "none") YED_EDGE ("b", "c", "delta", "none")), "a|b|c: a>b b>c", "2 links are one-way*" },
  { "for-all.graphml", GRAPHML (ANY_KEY ("l", "for='all' attr.name='label'"), "undirected", "<node id='a'>" DATA ("l", "Ayr") "</node><node id='b'/>" EDGE ("a", "b")), "a|b: a-b", NULL },
  { "entities.gml", "graph [ node [ id 0 label \"K&ouml;ln &amp; &#246;\" ] node [ id 1 ]" GML_EDGE (0, 1) "]", "K&ouml;ln & ö|1: K&ouml;ln & ö-1", NULL },
};
/* clang-format on */

static char *
write_file (const char *name, const char *text)
{
  g_autofree char *folder = g_dir_make_tmp ("icn-formats-XXXXXX", NULL);
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

static void
remove_file (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_remove (path));
  g_assert_no_errno (g_rmdir (folder));
}

static IcnNetwork *
read_in_mode (const char *name, const char *text, IcnReadMode mode, GError **error)
{
  g_autofree char *path = write_file (name, text);
  IcnNetwork *network = icn_format_read_network (path, mode, error);

  remove_file (path);
  return network;
}

static IcnNetwork *
read_text (const char *name, const char *text, GError **error)
{
  return read_in_mode (name, text, ICN_READ_AS_MEANT, error);
}

static char *
describe (const IcnNetwork *network)
{
  g_autofree char *names = g_strjoinv ("|", network->names);
  GString *text = g_string_append_c (g_string_new (names), ':');

  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    {
      const gboolean one_way = link->backward == ICN_NONE;
      const guint there = network->channels[link->forward].latency_cycles;
      const guint back = one_way ? there : network->channels[link->backward].latency_cycles;

      g_string_append_printf (text, " %s%c%s", network->names[link->from], one_way ? '>' : '-',
                              network->names[link->to]);
      if (there != 1 || back != 1)
        g_string_append_printf (text, "/%u", there);
      if (back != there)
        g_string_append_printf (text, ":%u", back);
    }
  return g_string_free (text, FALSE);
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("“%s” does not match “%s”", text, pattern);
}

static void
check_case (const Case *sample, IcnReadMode mode)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnNetwork) network = read_in_mode (sample->name, sample->text, mode, &error);

  if (sample->network == NULL)
    {
      g_assert_null (network);
      g_assert_error (error, ICN_ERROR, ICN_ERROR_INVALID);
      assert_matches (error->message, sample->words);
      return;
    }
  g_assert_no_error (error);

  g_autofree char *description = describe (network);
  g_autofree char *notes = g_strjoinv (" ", network->notes);
  g_assert_cmpstr (description, ==, sample->network);
  assert_matches (notes, sample->words != NULL ? sample->words : "");
  g_assert_true (network->direct && network->form == ICN_FORM_FREE);
  g_assert_cmpuint (network->n_terminals, ==, network->n_routers);
  g_assert_cmpint (network->coordinates != NULL, ==, g_str_equal (sample->network, GRID));
}

static void
test_case (gconstpointer data)
{
  check_case (data, ICN_READ_AS_MEANT);
}

static void
test_literal_case (gconstpointer data)
{
  check_case (data, ICN_READ_AS_WRITTEN);
}

static void
test_inet (void)
{
  static const double expected[] = { 10, 70, 25, 30, 90, 45, 60, 80 };
  g_autoptr (IcnNetwork) network = read_text (
      "inet.txt", "4 2\n0\t10\t70\n1\t25\t30\n2\t90\t45\n3\t60\t80\n0\t1\t42\n2\t1\t66\n", NULL);
  g_autofree char *description = describe (network);

  g_assert_cmpstr (description, ==, "0|1|2|3: 0-1 2-1");
  g_assert_cmpstr (network->format_title, ==, "Inet topology");
  g_assert_cmpmem (network->coordinates, sizeof expected, expected, sizeof expected);
}

/* Each file has a node at (3, -2) and one at (10, 4.5). yEd's y axis points down, and in GraphML it
 * gives the corner of a node. */
static void
test_position_styles (void)
{
  static const double expected[] = { 3, -2, 10, 4.5 };
  /* clang-format off */
  static const char *const files[][2] = {
    { "yed.graphml", GRAPHML ("", "directed", "<node id='a'>" YED_DATA ("<y:Geometry x='1' y='1' width='4' height='2'/>") "</node><node id='b'>" YED_DATA ("<y:Geometry x='9' y='-5' width='2' height='1'/>") "</node>") },
    { "types.graphml", GRAPHML (KEY ("x", "x", "long") KEY ("y", "y", "long") KEY ("z", "y", "double"), "directed", "<node id='a'>" DATA ("x", "3") DATA ("y", "-2") "</node><node id='b'>" DATA ("x", "10") DATA ("z", "4.5") "</node>") },
    { "pair.graphml", GRAPHML (KEY ("p", "pos", "string"), "directed", "<node id='a'>" DATA ("p", "(3, -2)") "</node><node id='b'>" DATA ("p", "[10. 4.5]") "</node>") },
    { "yed.gml", "Creator \"yFiles\" graph [ node [ id 0 graphics [ x 3 y 2 ] ] node [ id 1 graphics [ x 10 y -4.5 ] LabelGraphics [ x 0 ] ] ]" },
    { "networkx.gml", "graph [ node [ id 0 pos 3 pos -2 ] node [ id 1 pos 1.E+01 pos 4.5 ] ]" },
    { "centre.gml", "graph [ node [ id 0 graphics [ center [ x 3 y -2 ] ] ] node [ id 1 graphics [ center [ x 10 y 4.5 ] ] ] ]" },
  };
  /* clang-format on */

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (IcnNetwork) network = read_text (files[i][0], files[i][1], NULL);

      g_assert_cmpmem (network->coordinates, sizeof expected, expected, sizeof expected);
    }
}

static double
measure_distance (const IcnNetwork *network, gsize a, gsize b)
{
  return hypot (network->coordinates[2 * a] - network->coordinates[2 * b],
                network->coordinates[2 * a + 1] - network->coordinates[2 * b + 1]);
}

/* A square of side 10 has positions. Nodes 4 and 5 hang from one corner, and 6 from 5; node 7 is
 * linked to all four corners, and 8 to nothing. */
static void
test_missing_positions (void)
{
  static const double corners[] = { 0, 0, 10, 0, 10, 10, 0, 10 };
  g_autoptr (IcnNetwork) network =
      read_text ("map.dot",
                 "graph { 0 [pos=\"0,0\"]; 1 [pos=\"10,0\"]; 2 [pos=\"10,10\"]; 3 [pos=\"0,10\"];"
                 "0 -- 1 -- 2 -- 3 -- 0; 4 -- 2 -- 5 -- 6; 7 -- {0 1 2 3}; 8 }",
                 NULL);

  g_assert_cmpmem (network->coordinates, sizeof corners, corners, sizeof corners);
  assert_matches (network->notes[0], "5 nodes have no position*");
  for (guint32 l = 0; l < network->n_links; l++)
    g_assert_cmpfloat (measure_distance (network, network->links[l].from, network->links[l].to), <,
                       13);
  for (gsize a = 0; a < network->n_routers; a++)
    for (gsize b = 0; b < a; b++)
      g_assert_cmpfloat (measure_distance (network, a, b), >, 5);
}

static void
test_positions (void)
{
  static const double expected[] = { 3, -2, 10, 4 };
  /* clang-format off */
  static const char map[] = GRAPHML (KEY ("p", "Latitude", "double") KEY ("q", "Longitude", "string"), "undirected",
    "<node id='1'><data key='p'>4.0</data><data key='q'>10</data></node>"
    "<node id='0'><data key='p'>-2</data><data key='q'>3.0</data></node>");
  /* clang-format on */
  g_autoptr (IcnNetwork) grid = read_text ("grid.edges", "3,-2 10,4\n", NULL);
  g_autoptr (IcnNetwork) cities = read_text ("map.graphml", map, NULL);

  g_autoptr (IcnNetwork) drawn =
      read_text ("pinned.dot", "graph { a [pos=\"3,-2!\"]; b [pos=\"10, 4\"] }", NULL);
  g_autoptr (IcnNetwork) zoo = read_text (
      "zoo.gml",
      "graph [ node [ id 0 Longitude 3 Latitude -2 ] node [ id 1 Longitude 10 Latitude 4 ] ]",
      NULL);

  for (guint i = 0; i < 4; i++)
    {
      g_assert_cmpfloat (drawn->coordinates[i], ==, expected[i]);
      g_assert_cmpfloat (zoo->coordinates[i], ==, expected[i]);
      g_assert_cmpfloat (grid->coordinates[i], ==, expected[i]);
      g_assert_cmpfloat (cities->coordinates[i], ==, expected[i]);
    }
}

static void
test_latencies (void)
{
  static const char *const files[][2] = {
    { "a.csv", "from,to,latency_cycles\na,b,7\n" },
    { "a.edges", "a b {'weight': 2, 'latency_cycles': 7}\n" },
    { "a.dot", "graph { edge [Latency_Cycles=7]; a -- b }" },
    { "a.gml",
      "graph [ node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 latency_cycles 7.0 ] ]" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (IcnNetwork) network = read_text (files[i][0], files[i][1], NULL);

      g_assert_cmpuint (network->channels[network->links[0].forward].latency_cycles, ==, 7);
      g_assert_cmpuint (network->channels[network->links[0].backward].latency_cycles, ==, 7);
    }
}

static void
test_node_limit (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < 262144; i += 2)
    g_string_append_printf (text, "%u %u\n", i, i + 1);

  g_autoptr (IcnNetwork) network = read_text ("most.edges", text->str, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (network->names[262143], ==, "262143");
  g_assert_null (read_text ("more.edges", g_string_append (text, "0 262144\n")->str, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
  assert_matches (error->message, "*:131073: *262144*");
}

/* cgraph's parser keeps its state from one file to the next. */
static void
test_dot_after_failure (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    if (cases[i].network == NULL && g_str_has_suffix (cases[i].name, ".dot"))
      {
        g_assert_null (read_text (cases[i].name, cases[i].text, NULL));

        g_autoptr (IcnNetwork) network = read_text ("next.dot", "graph { a -- b -- c -- a }", NULL);
        g_autofree char *description = network != NULL ? describe (network) : NULL;

        g_assert_cmpstr (description, ==, NAMED);
      }
}

static void
test_value_limit (void)
{
  g_autofree char *value = g_strnfill (65537, 'x');
  g_autofree char *text =
      g_strdup_printf (GRAPHML (KEY ("k", "label", "string"), "directed",
                                NODES "<node id='d'>" DATA ("k", "%s") "</node>"),
                       value);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("long.graphml", text, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
  assert_matches (error->message, "*:3: *65536*");
}

static void
test_family (void)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autofree char *path = write_file ("line.edges", "0 1\n1 0\n1 2\n2 1\n");
  g_autoptr (GError) error = NULL;

  icn_values_set (values, "topology", "file");
  g_assert_null (icn_topology_build (values, &error));
  assert_matches (error->message, "file: No file has been chosen*");
  g_clear_error (&error);

  icn_values_set (values, "file", path);
  g_autoptr (IcnNetwork) network = icn_topology_build (values, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (network->n_links, ==, 2);

  icn_values_set (values, "as-written", "true");
  g_autoptr (IcnNetwork) literal = icn_topology_build (values, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (literal->n_links, ==, 4);

  remove_file (path);
  g_assert_null (icn_topology_build (values, &error));
  assert_matches (error->message, "*line.edges*");
}

/* Files from Graph Golf's ODP and the Internet Topology Zoo, and what is published about them. */
static void
test_public_samples (void)
{
  static const struct
  {
    const char *name;
    guint n_routers, n_links, n_unreachable;
    gboolean placed;
    double mean_hops; /* or 0 */
  } samples[] = {
    { "golf_n16d4.edges", 16, 32, 0, FALSE, 1.9167 },
    { "golf_w4h4d3r2.edges", 16, 24, 0, TRUE, 2.2 },
    { "zoo_Eunetworks.graphml", 15, 19, 2 * 14, TRUE, 0 },
    { "leaf-spine.dot", 4, 6, 0, FALSE, 14.0 / 12 },
  };
  const char *folder = g_getenv ("ICN_SAMPLES_DIR");

  if (folder == NULL)
    {
      g_test_skip ("ICN_SAMPLES_DIR is not set");
      return;
    }
  for (guint s = 0; s < G_N_ELEMENTS (samples); s++)
    {
      g_autofree char *path = g_build_filename (folder, samples[s].name, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (IcnNetwork) network = icn_format_read_network (path, ICN_READ_AS_MEANT, &error);
      const guint n = samples[s].n_routers;
      guint32 hops[16];
      guint32 queue[16];
      guint n_unreachable = 0;
      double total = 0;

      g_assert_no_error (error);
      g_assert_cmpuint (network->n_routers, ==, n);
      g_assert_cmpuint (network->n_links, ==, samples[s].n_links);
      g_assert_cmpint (network->coordinates != NULL, ==, samples[s].placed);
      for (guint32 to = 0; to < n; to++)
        {
          icn_network_measure_hops_to (network, NULL, to, hops, queue);
          for (guint32 from = 0; from < n; from++)
            {
              n_unreachable += hops[from] == ICN_NONE;
              total += hops[from];
            }
        }
      g_assert_cmpuint (n_unreachable, ==, samples[s].n_unreachable);
      if (n_unreachable == 0)
        g_assert_cmpfloat_with_epsilon (total / n / (n - 1), samples[s].mean_hops, 1e-4);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat (
          cases[i].network != NULL ? "/formats/reads/" : "/formats/refuses/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  for (guint i = 0; i < G_N_ELEMENTS (literal_cases); i++)
    {
      g_autofree char *path = g_strconcat ("/formats/as-written/", literal_cases[i].name, NULL);

      g_test_add_data_func (path, &literal_cases[i], test_literal_case);
    }
  g_test_add_func ("/formats/inet", test_inet);
  g_test_add_func ("/formats/position-styles", test_position_styles);
  g_test_add_func ("/formats/missing-positions", test_missing_positions);
  g_test_add_func ("/formats/positions", test_positions);
  g_test_add_func ("/formats/dot-after-failure", test_dot_after_failure);
  g_test_add_func ("/formats/latencies", test_latencies);
  g_test_add_func ("/formats/node-limit", test_node_limit);
  g_test_add_func ("/formats/value-limit", test_value_limit);
  g_test_add_func ("/formats/family", test_family);
  g_test_add_func ("/formats/public-samples", test_public_samples);
  return g_test_run ();
}
