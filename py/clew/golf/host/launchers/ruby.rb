# Runs a code golf entry that is a Ruby function, such as `->n,x{n*x}`, for `clew golf`.
#
# Usage: ruby ruby.rb LAUNCH PATH. LAUNCH is JSON (clew.golf.inputs.Launch): the `input` that waits
# on standard input, the command-line `arguments`, the function's `values`, and a `divider`.
#
# The entry at PATH is first run as a script. If that leaves its input unread, we guess which of its
# functions is the answer, and call it. The judge then reads this from standard output:
#   divider, the function's name, divider, whatever it prints, divider, what it returns

# Everything is in a module, so that the entry sees none of the launcher's names.
module Launcher
  # This JSON is also valid Ruby. If we loaded the JSON library, the entry could use it without
  # spending bytes on `require`.
  LAUNCH = eval(ARGV[0])
  PATH = ARGV[1]
  VALUES, DIVIDER = LAUNCH.values_at(:values, :divider)

  module_function

  # Return the entry's functions by name: those in local variables or one-letter constants, its
  # top-level methods, and `last`, the value of its last statement.
  def own_functions(scope, last)
    named = scope.local_variables.to_h { |name| [name, scope.local_variable_get(name)] }
    named.update(Object.constants(false).grep(/\A.\z/).to_h { |name| [name, Object.const_get(name)] })
    named.update(Object.private_instance_methods(false).to_h { |name| [name, scope.receiver.method(name)] })
    named["the last lambda"] = last unless named.any? { |_, value| value.equal?(last) }
    named.select { |_, value| (Proc === value || Method === value) && value.source_location&.first == PATH }
  end

  # Return the name and the function to call. Prefer one that no other calls, then one that takes
  # the right number of arguments, and then the one that is defined last.
  def entry_point(scope, last)
    own = own_functions(scope, last)
    listings = own.transform_values { |function| RubyVM::InstructionSequence.of(function).disasm }
    own.each_with_index.max_by do |(name, function), place|
      # Matches bytecode that reads this name as a variable, a method or a constant.
      use = /(getlocal\S*\s+|mid:|constant\S*\s+(<ic:\d+ |:))#{Regexp.escape(name)}\b/
      is_called = listings.any? { |other, listing| other != name && listing.match?(use) }
      fits = function.arity == VALUES.size
      [is_called ? 0 : 1, fits ? 1 : 0, function.source_location.last, place]
    end&.first
  end

  # Call the function with all the values or, if it is curried (`->n{->x{…}}`), with one at a time.
  def result_of(function)
    takes_all = function.parameters.size >= VALUES.size || function.arity < 0
    value = function.call(*VALUES) if takes_all
    return value if takes_all && !(Proc === value)

    VALUES.reduce(function) { |partial, each| partial.call(each) }
  end

  def call_function(scope, last)
    return if VALUES.empty? || STDIN.closed? || STDIN.read != LAUNCH[:input]

    name, function = entry_point(scope, last)
    return unless function

    STDOUT.write(DIVIDER, name, DIVIDER)
    value = result_of(function)
    STDOUT.write(DIVIDER, Rational === value ? value.to_f : value) unless value.nil?
  end

  # If the entry's #! line has flags, such as -n, restart Ruby with them. The extra argument
  # "obeyed" stops the new process from doing so again.
  def obey_flags(code)
    flags = code.b[/\A#!.*?ruby\S*(.*)/, 1].to_s.split
    exec(RbConfig.ruby, *flags, __FILE__, *ARGV, "obeyed") if flags.any? && ARGV.last != "obeyed"
  end

  # Define DATA as the text after the entry's __END__ line, which Ruby does only for its main script.
  def open_data
    ending = File.binread(PATH).match(/^__END__\r?(\n|\z)/)
    Object.const_set(:DATA, File.open(PATH).tap { |file| file.seek(ending.end(0)) }) if ending
  end

  def run
    code = File.read(PATH, encoding: "BOM|UTF-8")
    obey_flags(code)
    open_data
    ARGV.replace(LAUNCH[:arguments])
    $0 = PATH
    last = TOPLEVEL_BINDING.eval(code, PATH)
    call_function(TOPLEVEL_BINDING, last)
  rescue StandardError, ScriptError, SystemStackError => error
    places = error.backtrace.select { |place| place.start_with?(PATH) }.first(20)
    abort([*places.reverse, "#{error.class}: #{error.message.sub("#{PATH}:", "line ")}"].join("\n"))
  end
end

Launcher.run
