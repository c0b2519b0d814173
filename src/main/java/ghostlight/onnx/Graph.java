package ghostlight.onnx;

import java.util.Arrays;
import java.util.List;

/** An ONNX graph being written. Values are known by name. The numbers are the fields of {@code onnx.proto}. */
final class Graph {
    static final int FLOAT = 1;
    static final int UINT8 = 2;
    static final int INT8 = 3;
    static final int INT32 = 6;
    static final int INT64 = 7;

    private static final int IR_VERSION = 9;
    private static final int OPSET = 20;
    private static final String RUNTIME_DOMAIN = "com.microsoft";

    private final Proto graph = new Proto().text(2, "encoder");
    private int values;

    /** Declares an input that holds a number for each token of each text. */
    String input(String name) {
        Proto shape = new Proto().message(1, new Proto().text(2, "texts")).message(1, new Proto().text(2, "tokens"));
        graph.message(11, typed(name, new Proto().number(1, INT64).message(2, shape)));
        return name;
    }

    String op(String type, List<String> inputs, Proto... attributes) {
        return node("", type, inputs, attributes);
    }

    String op(String type, String... inputs) {
        return op(type, List.of(inputs));
    }

    /** An operator that ONNX Runtime adds to the standard ones. */
    String runtimeOp(String type, List<String> inputs, Proto... attributes) {
        return node(RUNTIME_DOMAIN, type, inputs, attributes);
    }

    String cast(String value, int type) {
        return op("Cast", List.of(value), attribute("to", type));
    }

    String real(float value) {
        return tensor(new Proto().number(2, FLOAT).bytes(9, Proto.littleEndian(Float.floatToIntBits(value), 4)));
    }

    String integer(long value) {
        return tensor(new Proto().number(2, INT64).bytes(9, Proto.littleEndian(value, 8)));
    }

    String axis(long value) {
        return tensor(new Proto().number(1, 1).number(2, INT64).bytes(9, Proto.littleEndian(value, 8)));
    }

    String unsignedByte(int value) {
        return tensor(new Proto().number(2, UINT8).bytes(9, Proto.littleEndian(value, 1)));
    }

    /** Floats that stay in their file, where the runtime reads them. */
    String stored(String file, Safetensors.Tensor stored) {
        Proto tensor = new Proto().number(2, FLOAT).number(14, 1);
        stored.shape().forEach(size -> tensor.number(1, size));
        tensor.message(13, new Proto().text(1, "location").text(2, file));
        tensor.message(13, new Proto().text(1, "offset").text(2, Long.toString(stored.offset())));
        tensor.message(13, new Proto().text(1, "length").text(2, Long.toString(stored.length())));
        return tensor(tensor);
    }

    /** The finished model. */
    byte[] withOutput(String output) {
        graph.message(12, typed(output, new Proto().number(1, FLOAT)));
        return new Proto()
                .number(1, IR_VERSION)
                .message(7, graph)
                .message(8, new Proto().number(2, OPSET))
                .message(8, new Proto().text(1, RUNTIME_DOMAIN).number(2, 1))
                .toBytes();
    }

    static Proto attribute(String name, long value) {
        return new Proto().text(1, name).number(3, value).number(20, 2);
    }

    static Proto realAttribute(String name, float value) {
        return new Proto().text(1, name).real(2, value).number(20, 1);
    }

    private String node(String domain, String type, List<String> inputs, Proto... attributes) {
        String output = "v" + values++;
        Proto node = new Proto().text(2, output).text(4, type).text(7, domain);
        inputs.forEach(input -> node.text(1, input));
        Arrays.stream(attributes).forEach(attribute -> node.message(5, attribute));
        graph.message(1, node);
        return output;
    }

    private String tensor(Proto tensor) {
        String name = "v" + values++;
        graph.message(5, tensor.text(8, name));
        return name;
    }

    private static Proto typed(String name, Proto tensorType) {
        return new Proto().text(1, name).message(2, new Proto().message(1, tensorType));
    }
}
