package ghostlight.bench.peers;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.Function;

/** An auditor's command for one store, and how to read what it prints. Preparing it is not timed. */
record Job(List<String> command, Function<JsonNode, List<Flag>> reader) {}
