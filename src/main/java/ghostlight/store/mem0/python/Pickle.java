package ghostlight.store.mem0.python;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import ghostlight.model.GhostlightException;
import ghostlight.model.Message;
import java.math.BigInteger;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads a Python pickle of protocol 3 to 5 as data. Nothing that it names is loaded or called: a Qdrant model becomes its
 * fields, a few harmless classes become null, and any other class is refused.
 */
final class Pickle {
    private static final String MODELS = "qdrant_client.http.models.";
    private static final Set<String> HARMLESS = Set.of(
            "builtins.set",
            "builtins.frozenset",
            "datetime.datetime",
            "datetime.date",
            "datetime.time",
            "datetime.timedelta",
            "datetime.timezone",
            "decimal.Decimal",
            "uuid.UUID");
    private static final int MAX_NESTING = 64;
    private static final int MAX_NUMBER_BYTES = 64;
    /** References let a short pickle stand for a vast value. This bounds its values and characters together. */
    private static final int MAX_SIZE = 16_000_000;

    private static final JsonNodeFactory NODES = JsonNodeFactory.instance;

    private final ByteBuffer in;
    private final List<JsonNode> stack = new ArrayList<>();
    private final Deque<Integer> marks = new ArrayDeque<>();
    private final Map<Integer, JsonNode> memo = new HashMap<>();
    private long size;

    private Pickle(byte[] bytes) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Throws {@link GhostlightException} with the cause alone; the caller knows the place. */
    static JsonNode parse(byte[] bytes) {
        Pickle pickle = new Pickle(bytes);
        try {
            for (int code = pickle.unsignedByte(); code != '.'; code = pickle.unsignedByte()) {
                pickle.step(code);
            }
        } catch (BufferUnderflowException e) {
            throw pickle.damaged();
        }
        JsonNode value = pickle.pop();
        pickle.measure(value, 0);
        return value;
    }

    // The names in the comments are those of Python's pickletools.
    private void step(int code) {
        switch (code) {
            case 0x80 -> in.get(); // PROTO
            case 0x95 -> in.getLong(); // FRAME
            case '(' -> marks.push(stack.size()); // MARK
            case 0x94 -> memo.put(memo.size(), top()); // MEMOIZE
            case 'q' -> memo.put(unsignedByte(), top()); // BINPUT
            case 'r' -> memo.put(in.getInt(), top()); // LONG_BINPUT
            case 'a' -> append(last(1)); // APPEND
            case 'e', 0x90 -> append(sinceMark()); // APPENDS, ADDITEMS
            case 's' -> put(last(2)); // SETITEM
            case 'u' -> put(sinceMark()); // SETITEMS
            case 'b' -> build(pop()); // BUILD
            default -> stack.add(value(code));
        }
    }

    private JsonNode value(int code) {
        return switch (code) {
            case 'N' -> NODES.nullNode(); // NONE
            case 0x88, 0x89 -> NODES.booleanNode(code == 0x88); // NEWTRUE, NEWFALSE
            case 'K' -> NODES.numberNode(unsignedByte()); // BININT1
            case 'M' -> NODES.numberNode(Short.toUnsignedInt(in.getShort())); // BININT2
            case 'J' -> NODES.numberNode(in.getInt()); // BININT
            case 0x8A -> integer(bytes(unsignedByte())); // LONG1
            case 'G' -> NODES.numberNode(Double.longBitsToDouble(Long.reverseBytes(in.getLong()))); // BINFLOAT
            case 0x8C -> text(unsignedByte()); // SHORT_BINUNICODE
            case 'X' -> text(in.getInt()); // BINUNICODE
            case 'C' -> NODES.binaryNode(bytes(unsignedByte())); // SHORT_BINBYTES
            case 'B' -> NODES.binaryNode(bytes(in.getInt())); // BINBYTES
            case '}' -> NODES.objectNode(); // EMPTY_DICT
            case ']', ')', 0x8F -> NODES.arrayNode(); // EMPTY_LIST, EMPTY_TUPLE, EMPTY_SET
            case 0x85, 0x86, 0x87 -> NODES.arrayNode().addAll(last(code - 0x84)); // TUPLE1 to TUPLE3
            case 't', 0x91 -> NODES.arrayNode().addAll(sinceMark()); // TUPLE, FROZENSET
            case 'h' -> remembered(unsignedByte()); // BINGET
            case 'j' -> remembered(in.getInt()); // LONG_BINGET
            case 'c' -> allowed(line() + "." + line()); // GLOBAL
            case 0x93 -> allowed(last(2)); // STACK_GLOBAL
            case 0x81, 'R' -> instance(last(2).get(0)); // NEWOBJ, REDUCE
            default -> throw damaged();
        };
    }

    private static JsonNode allowed(List<JsonNode> moduleAndName) {
        return allowed(
                moduleAndName.get(0).asText() + "." + moduleAndName.get(1).asText());
    }

    private static JsonNode allowed(String name) {
        if (!name.startsWith(MODELS) && !HARMLESS.contains(name)) {
            String shown = name.substring(0, Math.min(name.length(), 80)).replaceAll("[^\\w.]", "?");
            throw new GhostlightException(Message.of("store.pickle.foreignClass", shown));
        }
        return NODES.textNode(name);
    }

    private static JsonNode instance(JsonNode type) {
        return type.asText().startsWith(MODELS) ? NODES.objectNode() : NODES.nullNode();
    }

    /** Pydantic keeps a model's fields under {@code __dict__}. */
    private void build(JsonNode state) {
        if (top() instanceof ObjectNode model && state.get("__dict__") instanceof ObjectNode fields) {
            grow(fields.size());
            model.setAll(fields);
        }
    }

    private void append(List<JsonNode> items) {
        if (!(top() instanceof ArrayNode list)) {
            throw damaged();
        }
        list.addAll(items);
    }

    private void put(List<JsonNode> pairs) {
        if (!(top() instanceof ObjectNode dictionary) || pairs.size() % 2 != 0) {
            throw damaged();
        }
        for (int i = 0; i < pairs.size(); i += 2) {
            dictionary.set(pairs.get(i).asText(), pairs.get(i + 1));
        }
    }

    private JsonNode remembered(int index) {
        JsonNode value = memo.get(index);
        if (value == null) {
            throw damaged();
        }
        return value;
    }

    private JsonNode top() {
        if (stack.isEmpty()) {
            throw damaged();
        }
        return stack.get(stack.size() - 1);
    }

    private JsonNode pop() {
        return last(1).get(0);
    }

    private List<JsonNode> sinceMark() {
        return last(marks.isEmpty() ? -1 : stack.size() - marks.pop());
    }

    /** Takes that many values off the stack. */
    private List<JsonNode> last(int count) {
        if (count < 0 || count > stack.size()) {
            throw damaged();
        }
        List<JsonNode> end = stack.subList(stack.size() - count, stack.size());
        List<JsonNode> values = new ArrayList<>(end);
        end.clear();
        return values;
    }

    private JsonNode integer(byte[] littleEndian) {
        if (littleEndian.length > MAX_NUMBER_BYTES) {
            throw damaged();
        }
        byte[] bigEndian = new byte[littleEndian.length];
        for (int i = 0; i < bigEndian.length; i++) {
            bigEndian[i] = littleEndian[littleEndian.length - 1 - i];
        }
        return NODES.numberNode(bigEndian.length == 0 ? BigInteger.ZERO : new BigInteger(bigEndian));
    }

    private JsonNode text(int length) {
        return NODES.textNode(new String(bytes(length), StandardCharsets.UTF_8));
    }

    private String line() {
        StringBuilder line = new StringBuilder();
        for (int c = unsignedByte(); c != '\n'; c = unsignedByte()) {
            line.append((char) c);
        }
        return line.toString();
    }

    private byte[] bytes(int length) {
        if (length < 0 || length > in.remaining()) {
            throw damaged();
        }
        byte[] bytes = new byte[length];
        in.get(bytes);
        return bytes;
    }

    private int unsignedByte() {
        return Byte.toUnsignedInt(in.get());
    }

    /** A value that holds itself ends here too, as too deep. */
    private void measure(JsonNode value, int depth) {
        grow(
                depth > MAX_NESTING
                        ? MAX_SIZE + 1
                        : 1 + (value.isTextual() ? value.textValue().length() : 0));
        if (value.isContainerNode()) {
            value.fieldNames().forEachRemaining(name -> grow(name.length()));
            value.forEach(child -> measure(child, depth + 1));
        }
    }

    private void grow(int amount) {
        size += amount;
        if (size > MAX_SIZE) {
            throw new GhostlightException(Message.of("store.pickle.overLimit", MAX_NESTING, MAX_SIZE));
        }
    }

    private GhostlightException damaged() {
        return new GhostlightException(Message.of("store.pickle.damaged", in.position()));
    }
}
