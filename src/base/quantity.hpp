#pragma once

#include <compare>

namespace coldplate::base {

// A number with a dimension, as powers of data, arithmetic, time and energy. Make one by multiplying a unit
// (80 * gigabyte) and read one by naming a unit (size.in(gibibyte)). A wrong mix does not compile.
template <int Data, int Work, int Time, int Joules>
class Quantity {
 public:
  constexpr Quantity() = default;
  static constexpr Quantity base_unit() { return Quantity(1); }

  constexpr double in(Quantity unit) const { return amount_ / unit.amount_; }

  constexpr auto operator<=>(const Quantity&) const = default;
  constexpr Quantity operator+(Quantity other) const { return Quantity(amount_ + other.amount_); }
  constexpr Quantity operator-(Quantity other) const { return Quantity(amount_ - other.amount_); }
  constexpr Quantity operator*(double factor) const { return Quantity(amount_ * factor); }
  constexpr Quantity operator/(double divisor) const { return Quantity(amount_ / divisor); }
  constexpr double operator/(Quantity other) const { return in(other); }
  friend constexpr Quantity operator*(double factor, Quantity quantity) { return quantity * factor; }

  template <int D, int W, int T, int H>
  constexpr auto operator*(Quantity<D, W, T, H> other) const {
    return Quantity<Data + D, Work + W, Time + T, Joules + H>::base_unit() * (amount_ * other.in(other.base_unit()));
  }
  template <int D, int W, int T, int H>
  constexpr auto operator/(Quantity<D, W, T, H> other) const {
    return Quantity<Data - D, Work - W, Time - T, Joules - H>::base_unit() * (amount_ / other.in(other.base_unit()));
  }

 private:
  constexpr explicit Quantity(double amount) : amount_(amount) {}
  double amount_ = 0;
};

using Bytes = Quantity<1, 0, 0, 0>;
using Flop = Quantity<0, 1, 0, 0>;
using Duration = Quantity<0, 0, 1, 0>;
using Energy = Quantity<0, 0, 0, 1>;
using Bandwidth = Quantity<1, 0, -1, 0>;
using FlopRate = Quantity<0, 1, -1, 0>;
using Power = Quantity<0, 0, -1, 1>;

inline namespace units {

inline constexpr Bytes byte = Bytes::base_unit();
inline constexpr Bytes bit = byte / 8;
inline constexpr Bytes gigabit = 1e9 * bit;
inline constexpr Bytes gigabyte = 1e9 * byte;
inline constexpr Bytes terabyte = 1e12 * byte;
inline constexpr Bytes mebibyte = 1024.0 * 1024 * byte;
inline constexpr Bytes gibibyte = 1024 * mebibyte;

inline constexpr Flop flop = Flop::base_unit();
inline constexpr Flop teraflop = 1e12 * flop;

inline constexpr Duration second = Duration::base_unit();
inline constexpr Duration millisecond = second / 1000;
inline constexpr Duration minute = 60 * second;
inline constexpr Duration hour = 3600 * second;
inline constexpr Duration day = 24 * hour;
inline constexpr Duration year = 365 * day;

inline constexpr Power watt = Power::base_unit();
inline constexpr Power kilowatt = 1000 * watt;
inline constexpr Energy kilowatt_hour = kilowatt * hour;

}  // namespace units
}  // namespace coldplate::base
