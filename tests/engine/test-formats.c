#include <glib/gstdio.h>
#include <string.h>

#include "engine/formats/icn-format.h"
#include "engine/topology/icn-topology.h"

/* A network is described as its names, and then its links: a-b, or a>b if it is one-way. */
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
#define NODES "<node id='a'/><node id='b'/><node id='c'/>\n"
#define EDGE(from, to) "<edge source='" from "' target='" to "'/>"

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
  { "timed.csv", "from,Latency_Cycles,to\na,3,b\nb,,c\nc,1,a\n", NAMED, "Line 1 was read as the header." },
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
  { "both-ends.edges", "0 1\n1 0\n", "0|1: 0-1 1-0", "*both ends*" },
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
  { "matrix.csv", "0,1,1\n1,0,1\n1,1,0\n", NULL, "*:1: *weights or more nodes*" },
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
  { "back-to-back.dot", "graph { s; node [icn_role=terminal]; a -- b }", NULL, "*“a”: It is linked to a terminal*" },

  { "clean.gml", "graph [ node [ id 7 label \"a\" ] node [ id 3 label \"b\" ] node [ id 4 label \"c\" ]\n" GML_EDGE (7, 3) GML_EDGE (3, 4) "]", "a|b|c: a-b b-c", NULL },
  { "windows.GML", "\xef\xbb\xbf" "Creator \"x [\"\r\n  # note\r\n\r\nGraph\r\n[\r\nNODE [ID 10]\r\nNode\t[ Id 9 ]\r\nEDGE [SOURCE 9 Target 10]\r\n]", "9|10: 10-9", NULL },
  { "gml.txt", "graph [\nnode [ id 0 ] node [ id 1 ]" GML_EDGE (0, 1) "]", "0|1: 0-1", NULL },
  { "parallel.gml", "graph [ multigraph 1 node [ id 0 label \"K&#246;ln &#x26; &quot;#1\" ] node [ id 1 label \"Łódź\" city 1 ] node [ id 2 ]" GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 2) "]",
    "Köln & \"#1|Łódź|2: Köln & \"#1-Łódź Köln & \"#1-Łódź", "*left out: city. 1 self-loop*2 parts." },
  { "directed.gml", "graph [ directed 1 node [ id 0 ] node [ id 1 ] node [ id 2 ]" GML_EDGE (0, 1) GML_EDGE (1, 0) GML_EDGE (2, 1) "]", "0|1|2: 0-1 2>1", "1 pair*1 link is one-way*" },
  { "grid.gml", "graph [ node [ id 0 label \"0,0\" graphics [ x 0 y 0 ] ] node [ id 1 graphics [ x 0.0 y 1 ] label \"0,1\" ] node [ id 2 label \"2,1\" x 2 y 1 ]" GML_EDGE (0, 1) GML_EDGE (1, 2) "]", GRID, NULL },
  { "igraph.gml", "graph [ directed 1 node [ id 0 ] node [ id 1 ] edge [ source 0 target 1 icnoneway 1 ] edge [ source 1 target 0 icnoneway 1 ] ]", "0|1: 0>1 1>0", "2 links are one-way*" },
  { "pasted.gml", "graph\xc2\xa0[ node [ id\xc2\xa0" "0 ] node [ id 1 ]" GML_EDGE (0, 1) "]", "0|1: 0-1", NULL },
  { "list.gml", "0 1\n", NULL, "*no “graph [”*" },
  { "cut.gml", "graph [\nnode [ id 0 ]", NULL, "*:2: *cut short*" },
  { "open-quote.gml", "graph [\nnode [ id 0 label \"a ]\n]", NULL, "*:2: *not closed*" },
  { "twice.gml", "graph [\nnode [ id 0 ]\nnode [ id 0 ] ]", NULL, "*:3: *Duplicate*" },
  { "stranger.gml", "graph [\nnode [ id 0 ] node [ id 1 ]\n\n" GML_EDGE (0, 2) "]", NULL, "*:4: *target*" },
  { "semicolon.gml", "graph [\nnode [ id 0 ];\n]", NULL, "*:2: *only inside straight double quotes." },
  { "no-value.gml", "graph [\nnode [ id ] ]", NULL, "*:2: *syntax error*" },
  { "two.gml", "graph [ ]\ngraph [ ]", NULL, "*:2: *second graph*" },
  { "graphml.txt", GRAPHML ("", "undirected", NODES EDGE ("a", "b") EDGE ("b", "c")), "a|b|c: a-b b-c", NULL },
  { "unread.cfg", "0 1\n", NULL, "*BookSim*" },
  { "unread.json", "0 1\n", NULL, "*“.json”*" },

  { "plain.GraphML", GRAPHML ("", "undirected", NODES EDGE ("a", "b") EDGE ("b", "a")), "a|b|c: a-b a-b", "*not connected*" },
  { "directed.graphml", GRAPHML ("", "directed", NODES EDGE ("a", "b") EDGE ("a", "b") EDGE ("b", "a") EDGE ("c", "b") EDGE ("c", "c")), "a|b|c: a-b a>b c>b", "1 self-loop*1 pair*2 links are one-way*" },
  { "mixed.graphml", GRAPHML ("", "undirected", "<edge target='a' source='b' directed='true'/>" NODES EDGE ("b", "c")), "a|b|c: b>a b-c", "1 link is one-way*" },
  { "labels.graphml", GRAPHML (KEY ("k", "Label", "string") KEY ("i", "id", "int"), "undirected", "<node id='a'><data key='k'> R\nS </data></node><node id='b'><data key='k'>R S</data></node><node id='c&amp;d'/>" EDGE ("a", "b") EDGE ("b", "c&amp;d")), "R S|R S (2)|c&d: R S-R S (2) R S (2)-c&d", "1 node has the name of another*" },
  { "yed.graphml", GRAPHML ("<key for='node' id='g' yfiles.type='nodegraphics'/>", "undirected", YED ("n0", "<y:NodeLabel/><y:NodeLabel>R &amp; S<y:LabelModel> </y:LabelModel></y:NodeLabel><y:NodeLabel>x</y:NodeLabel>") YED ("n1", "<y:NodeLabel> </y:NodeLabel>") YED ("n2", "<y:NodeLabel>Köln</y:NodeLabel>") EDGE ("n0", "n1") EDGE ("n1", "n2")), "R & S|n1|Köln: R & S-n1 n1-Köln", NULL },
  { "numbers.graphml", "<graphml><graph><node id='10'/><node id='9'/>" EDGE ("10", "9") "</graph></graphml>", "9|10: 10-9", NULL },
  { "latin.graphml", "<?xml version='1.0' encoding='ISO-8859-1'?>" GRAPHML ("", "undirected", "<node id='\xf6'/><node id='b'/>" EDGE ("\xf6", "b")), "ö|b: ö-b", NULL },
  { "half-placed.graphml", GRAPHML (KEY ("x", "x", "int") KEY ("y", "y", "int"), "undirected", "<node id='a'><data key='x'>1</data><data key='y'>2</data></node><node id='b'/>" EDGE ("a", "b")), "a|b: a-b", "*only 1 of the 2 nodes*" },

  { "empty.graphml", "", NULL, "*no <graph>*" },
  { "cut.graphml", "<graphml><graph>\n" NODES, NULL, "*cut short*" },
  { "broken.graphml", GRAPHML ("", "directed", NODES "<node id=d/>"), NULL, "*:3: *well-formed*" },
  { "other.xml", "<svg/>", NULL, "*:1: *not GraphML*" },
  { "stranger.graphml", GRAPHML ("", "directed", NODES EDGE ("a", "B")), NULL, "*:3: *“B”*" },
  { "twice.graphml", GRAPHML ("", "directed", NODES "<node id='a'/>"), NULL, "*:3: *earlier*" },
  { "nested.graphml", GRAPHML ("", "directed", "<node id='g'><graph>" NODES "</graph></node>"), NULL, "*:2: *Ungroup*" },
  { "two.graphml", GRAPHML ("", "directed", NODES "</graph><graph>"), NULL, "*:3: *second graph*" },
  { "hyperedge.graphml", GRAPHML ("", "directed", NODES "<hyperedge/>"), NULL, "*:3: <hyperedge>*" },
  { "bad-number.graphml", GRAPHML (KEY ("x", "x", "double"), "directed", NODES "<node id='d'><data key='x'>east</data></node>"), NULL, "*bad-number.graphml: *" },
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
read_text (const char *name, const char *text, GError **error)
{
  g_autofree char *path = write_file (name, text);
  IcnNetwork *network = icn_format_read_network (path, error);

  remove_file (path);
  return network;
}

static char *
describe (const IcnNetwork *network)
{
  g_autofree char *names = g_strjoinv ("|", network->names);
  GString *text = g_string_append_c (g_string_new (names), ':');

  for (const IcnLink *link = network->links; link < network->links + network->n_links; link++)
    g_string_append_printf (text, " %s%c%s", network->names[link->from],
                            link->backward == ICN_NONE ? '>' : '-', network->names[link->to]);
  return g_string_free (text, FALSE);
}

static void
assert_matches (const char *text, const char *pattern)
{
  if (!g_pattern_match_simple (pattern, text))
    g_test_fail_printf ("“%s” does not match “%s”", text, pattern);
}

static void
test_case (gconstpointer data)
{
  const Case *sample = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (IcnNetwork) network = read_text (sample->name, sample->text, &error);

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
      g_strdup_printf (GRAPHML ("", "directed", NODES "<data key='k'>%s</data>"), value);
  g_autoptr (GError) error = NULL;

  g_assert_null (read_text ("long.graphml", text, &error));
  g_assert_error (error, ICN_ERROR, ICN_ERROR_LIMIT);
  assert_matches (error->message, "*:3: *65536*");
}

static void
test_family (void)
{
  g_autoptr (IcnValues) values = icn_values_new ();
  g_autofree char *path = write_file ("line.edges", "0 1\n1 2\n");
  g_autoptr (GError) error = NULL;

  icn_values_set (values, "topology", "file");
  g_assert_null (icn_topology_build (values, &error));
  assert_matches (error->message, "file: No file is chosen*");
  g_clear_error (&error);

  icn_values_set (values, "file", path);
  g_autoptr (IcnNetwork) network = icn_topology_build (values, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (network->n_links, ==, 2);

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
      g_autoptr (IcnNetwork) network = icn_format_read_network (path, &error);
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
  g_test_add_func ("/formats/positions", test_positions);
  g_test_add_func ("/formats/dot-after-failure", test_dot_after_failure);
  g_test_add_func ("/formats/latencies", test_latencies);
  g_test_add_func ("/formats/node-limit", test_node_limit);
  g_test_add_func ("/formats/value-limit", test_value_limit);
  g_test_add_func ("/formats/family", test_family);
  g_test_add_func ("/formats/public-samples", test_public_samples);
  return g_test_run ();
}
