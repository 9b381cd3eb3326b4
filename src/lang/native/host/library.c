/* What the C++ library needs: streams that are silent or unbuffered, and a word on exceptions. */
#include "parts.h"

#ifdef __cplusplus
#include <cxxabi.h>

#include <exception>
#include <iostream>

static const char *demangled(const char *mangled) {
    const char *name = abi::__cxa_demangle(mangled, nullptr, nullptr, nullptr);
    return name ? name : mangled;
}

const char *readable(const char *symbol) { return *symbol == '_' ? demangled(symbol) : symbol; }

static void on_uncaught() {
    std::type_info *type = abi::__cxa_current_exception_type();
    if (!type) crash("abort");
    say("\nUncaught exception ");
    say(demangled(type->name()));
    try {
        throw;
    } catch (const std::bad_alloc &error) {
        if (typeid(error) == typeid(std::bad_alloc)) crash("memory");
    } catch (const std::exception &error) {
        say(": ");
        say(error.what());
    } catch (...) {
    }
    crash("abort");
}

void prepare_library(void) {
    std::set_terminate(on_uncaught);
    for (std::ostream *stream : {&std::cout, &std::cerr, &std::clog}) {
        if (explains) {
            stream->setf(std::ios::unitbuf);
        } else {
            stream->setstate(std::ios::badbit);
        }
    }
}
#else
const char *readable(const char *symbol) { return symbol; }
void prepare_library(void) {}
#endif
