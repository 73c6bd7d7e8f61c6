package stepcheck.warm;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.regex.Pattern;

/**
 * The JDK's own classes are shared by all cases. So a class may run warm only if its constant pool
 * names none of their members that could carry state from one case to the next.
 */
final class ClassScreen {
  private static final Pattern OF_THE_JDK = Pattern.compile("(java|javax|jdk|sun|com/sun)/.*");
  // The parent resets the streams and the locale, and notices an exit or a thread that lives on.
  private static final Pattern ALLOWED =
      anyOf(
          "java/(io|math|text|nio|nio/charset|nio/file|time|time/\\w+|awt/geom)/[^/]+",
          "java/util/((function|stream|regex|random|concurrent|concurrent/\\w+)/)?[^/]+",
          "java/awt/Point\\..*",
          "java/security/SecureRandom\\..*",
          "java/lang/(?!(System|Runtime|Class|ClassLoader|ThreadGroup|StackWalker|Package"
              + "|Process\\w*|Module\\w*|SecurityManager)[.$])[^/]+",
          "java/lang/System\\.(in|out|err|setIn|setOut|setErr|arraycopy|nanoTime|currentTimeMillis"
              + "|getProperty|getenv|lineSeparator|identityHashCode|gc|exit)",
          "java/lang/Runtime\\.(getRuntime|availableProcessors|\\w+Memory|gc|exit|halt)",
          "java/lang/Class\\.(desiredAssertionStatus|get(Simple)?Name|getComponentType|isInstance)",
          "java/lang/reflect/Array\\..*",
          "java/lang/invoke/(LambdaMetafactory|StringConcatFactory)\\..*",
          "java/lang/runtime/.*");
  // By the member's name alone where a subclass of the program's could stand in for its class.
  private static final Pattern FORBIDDEN =
      anyOf(
          "(?!java/util/Locale\\.)java/.*\\.setDefault",
          ".*\\.(setDefaultUncaughtExceptionHandler|getAllStackTraces|deleteOnExit)",
          "java/(util/(ServiceLoader|ResourceBundle)|io/Object(InputStream|InputFilter)).*");

  private static final int TEXT = 1, LONG = 5, DOUBLE = 6, CLASS = 7, FIELD = 9;
  private static final int INTERFACE_METHOD = 11;
  // Of each kind of constant, by its tag: The Java Virtual Machine Specification, section 4.4.
  private static final int[] SIZES = {
    0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2
  };
  private static final int COUNT_AT = 8;

  private final ByteBuffer file;
  // Where each constant's tag is, or 0.
  private final int[] places;
  private int poolEnd = COUNT_AT + 2;

  ClassScreen(byte[] bytes) {
    file = ByteBuffer.wrap(bytes);
    places = new int[file.getChar(COUNT_AT)];
    for (int index = 1; index < places.length; ++index) {
      places[index] = poolEnd;
      int tag = file.get(poolEnd);
      poolEnd += 1 + SIZES[tag] + (tag == TEXT ? file.getChar(poolEnd + 1) : 0);
      if (tag == LONG || tag == DOUBLE) ++index;
    }
  }

  /** The class with the fields of Streams in place of those of FileDescriptor. */
  byte[] screened() throws IOException {
    for (int place : places) {
      int tag = place == 0 ? 0 : file.get(place);
      if (tag == TEXT && textAt(place).equals("finalize")) Parent.giveUp("it has a finalizer");
      if (tag < FIELD || tag > INTERFACE_METHOD) continue;
      String member = nameVia(place + 1) + "." + nameVia(place + 3);
      boolean allowed = !OF_THE_JDK.matcher(member).matches() || ALLOWED.matcher(member).matches();
      if (!allowed || FORBIDDEN.matcher(member).matches()) {
        Parent.giveUp("it uses " + member.replace('/', '.'));
      }
      if (tag == FIELD && member.startsWith("java/io/FileDescriptor.")) {
        file.putChar(place + 1, (char) (places.length + 1));
      }
    }
    return withStreamsInPool();
  }

  private byte[] withStreamsInPool() throws IOException {
    file.putChar(COUNT_AT, (char) (places.length + 2));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream data = new DataOutputStream(bytes);
    data.write(file.array(), 0, poolEnd);
    data.writeByte(TEXT);
    data.writeUTF(Streams.class.getName().replace('.', '/'));
    data.writeByte(CLASS);
    data.writeShort(places.length);
    data.write(file.array(), poolEnd, file.limit() - poolEnd);
    return bytes.toByteArray();
  }

  /** The place of the constant whose index is stored here. */
  private int follow(int place) {
    return places[file.getChar(place)];
  }

  /** Of the class, or the name and type, whose index is stored here. */
  private String nameVia(int place) throws IOException {
    return textAt(follow(follow(place) + 1));
  }

  private String textAt(int place) throws IOException {
    ByteArrayInputStream bytes = new ByteArrayInputStream(file.array(), place + 1, poolEnd);
    return new DataInputStream(bytes).readUTF();
  }

  private static Pattern anyOf(String... patterns) {
    return Pattern.compile(String.join("|", patterns));
  }
}
